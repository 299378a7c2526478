"""The grammar that `clause` still reads with, until the new one is whole."""
