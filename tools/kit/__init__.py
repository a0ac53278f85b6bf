"""The kit to print. Each sheet is an SVG in millimetres, which Chromium turns into a page of a PDF."""
