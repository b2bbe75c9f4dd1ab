"""The foreign function interface: C types, structs, marshallers and calls."""
