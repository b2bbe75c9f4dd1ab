"""The resources that allocate in stream order, from the driver's pools."""
