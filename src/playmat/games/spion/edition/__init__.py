"""An edition is Spion's board and cards."""
