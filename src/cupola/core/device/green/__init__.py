"""Green contexts and the device resources that they partition."""
