"""A small neural network, and Adam's steps of gradient descent for it."""

from itertools import pairwise

import numpy as np


class Network:
    """Each layer is a matrix whose last row holds the biases. All but the last end in a ReLU."""

    def __init__(self, layers):
        self.layers = [np.array(layer, np.float32) for layer in layers]
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0
        self._inputs = []

    @classmethod
    def untrained(cls, dice, sizes):
        layers = [dice.normal(0, size**-0.5, (size + 1, to)) for size, to in pairwise(sizes)]
        layers[-1] *= 0.1
        return cls(layers)

    def __call__(self, values):
        self._inputs = []
        for layer in self.layers:
            if self._inputs:
                values = np.maximum(values, 0)
            self._inputs.append(values)
            values = values @ layer[:-1] + layer[-1]
        return values

    def descend(self, slopes, rate):
        """Take a step, given the loss's slope at each output of the latest call."""
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slopes = slopes.astype(np.float32) / len(slopes)
        for depth in reversed(range(len(self.layers))):
            layer, inputs = self.layers[depth], self._inputs[depth]
            gradient = np.vstack([inputs.T @ slopes, slopes.sum(axis=0)])
            if depth:
                slopes = (slopes @ layer[:-1].T) * (inputs > 0)
            self._means[depth] += 0.1 * (gradient - self._means[depth])
            self._squares[depth] += 0.001 * (gradient**2 - self._squares[depth])
            layer -= rate * self._means[depth] / (np.sqrt(self._squares[depth]) + 1e-8)
