"""The frozen records that pass between stages. This package imports no other stage."""
