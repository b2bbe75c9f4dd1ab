# Compiles the module: core calls convert_to_address for each integer handle that it receives.
