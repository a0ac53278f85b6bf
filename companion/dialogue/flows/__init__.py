"""The screens and what each does with a press or a tap. One module holds one flow, such as seating or the menu."""
