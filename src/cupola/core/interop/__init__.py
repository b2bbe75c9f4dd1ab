"""Array exchange protocols, strided views and graphics interoperability."""
