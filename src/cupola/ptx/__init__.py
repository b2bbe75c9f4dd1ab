"""The PTX parser, which produces the objects of `syntax`, and the access analysis."""
