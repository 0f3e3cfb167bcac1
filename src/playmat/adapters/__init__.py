"""The engine as Gymnasium, PettingZoo and OpenSpiel expect it. Each module needs its extra."""
