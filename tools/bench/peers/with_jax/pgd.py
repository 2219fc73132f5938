import jax, jax.numpy as jnp
from networks import batch, ccp, initial_weights

from .training import cross_entropy


def prepare(settings):
    network, threat = settings["network"], settings["threat"]

    @jax.jit
    def attack(weights, clean, y):
        low, high = jnp.maximum(clean - threat["epsilon"], 0), jnp.minimum(clean + threat["epsilon"], 1)
        gradient = jax.grad(lambda x: cross_entropy(ccp(weights, x), y).sum())
        ascend = lambda _, x: jnp.clip(x + threat["stepSize"] * jnp.sign(gradient(x)), low, high)
        return jax.lax.fori_loop(0, threat["steps"], ascend, clean)

    arguments = jax.tree.map(jnp.asarray, (initial_weights(network), *batch(network, settings["examples"])))
    return lambda: attack(*arguments).block_until_ready()
