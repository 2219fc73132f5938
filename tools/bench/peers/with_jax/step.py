"""A CCP step with clipping and plain SGD, compiled as a whole."""
import functools

import jax, jax.numpy as jnp
from networks import batch, ccp, initial_weights


def loss(weights, z, y):
    return -(jax.nn.log_softmax(ccp(weights, z)) * jax.nn.one_hot(y, 10)).sum(1).mean()


def prepare(settings):
    network, recipe = settings["network"], settings["recipe"]

    @functools.partial(jax.jit, donate_argnums=0)
    def update(weights, z, y):
        gradients = jax.grad(loss)(weights, z, y)
        norm = jnp.sqrt(sum(jnp.vdot(g, g) for g in jax.tree.leaves(gradients)))
        return jax.tree.map(lambda w, g: w - 1e-3 * jnp.minimum(1, recipe["clipNorm"] / norm) * g, weights, gradients)

    weights, z, y = jax.tree.map(jnp.asarray, (initial_weights(network), *batch(network, recipe["batchSize"])))

    def step():
        nonlocal weights
        weights = jax.block_until_ready(update(weights, z, y))

    return step
