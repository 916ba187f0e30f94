"""Reads people's files: bytes to text, text or a workbook to rows, rows to a layout, and that to cards."""
