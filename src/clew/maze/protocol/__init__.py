"""The contest problem itself, in portable modules that exports are made from."""
