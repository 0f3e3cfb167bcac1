"""A small neural network, and the optimiser that trains it."""

from itertools import pairwise

import numpy as np

# The optimiser's axes change slowly and are dear to find, so it keeps them for so many steps.
STEPS_PER_ROTATION = 40


class Network:
    """Each layer is a matrix whose last row holds the biases. All but the last end in a ReLU."""

    def __init__(self, layers):
        self.layers = [np.array(layer, np.float32) for layer in layers]
        self._optimisers = [Soap(layer) for layer in self.layers]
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
                np.maximum(values, 0, out=values)
            self._inputs.append(values)
            values = values @ layer[:-1]
            values += layer[-1]
        return values

    def descend(self, slopes, rate):
        """Take a step, given the loss's slope at each output of the latest call."""
        slopes = slopes.astype(np.float32) / len(slopes)
        for depth in reversed(range(len(self.layers))):
            layer, inputs = self.layers[depth], self._inputs[depth]
            gradient = np.vstack([inputs.T @ slopes, slopes.sum(axis=0)])
            if depth:
                slopes = (slopes @ layer[:-1].T) * (inputs > 0)
            layer -= rate * self._optimisers[depth].direction(gradient)


class Soap:
    """The SOAP optimiser is Adam along the principal axes of a layer's gradients.

    Many of the inputs rise and fall together, and plain Adam is slow to tell those apart.
    """

    def __init__(self, layer):
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._of_inputs, self._of_outputs = (np.zeros((size, size)) for size in layer.shape)
        self._axes = None
        self._steps = 0

    def direction(self, gradient):
        self._of_inputs += 0.01 * (gradient @ gradient.T - self._of_inputs)
        self._of_outputs += 0.01 * (gradient.T @ gradient - self._of_outputs)
        if self._steps < STEPS_PER_ROTATION or self._steps % STEPS_PER_ROTATION == 0:
            self._axes = _principal_axes(self._of_inputs), _principal_axes(self._of_outputs)
        self._steps += 1
        inputs, outputs = self._axes
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * ((inputs.T @ gradient @ outputs) ** 2 - self._square)
        mean = inputs.T @ self._mean @ outputs / (1 - 0.9**self._steps)
        spread = np.sqrt(self._square / (1 - 0.99**self._steps))
        return inputs @ (mean / (spread + 1e-6)) @ outputs.T


def _principal_axes(covariance):
    return np.linalg.eigh(covariance).eigenvectors.astype(np.float32)
