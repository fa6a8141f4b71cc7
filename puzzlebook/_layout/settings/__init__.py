"""What a layout file says, and the sizes and colours that follow from it."""
