"""A training step, compiled as a whole, with the optimisers as Optax has them."""
import functools

import jax, jax.numpy as jnp

RATE, BETA2, EPSILON = 1e-3, 0.999, 1e-8


def cross_entropy(logits, y, smoothing=0):
    """The loss of each example."""
    targets = jax.nn.one_hot(y, logits.shape[1]) * (1 - smoothing) + smoothing / logits.shape[1]
    return -(jax.nn.log_softmax(logits) * targets).sum(1)


def clipped(gradients, limit):
    norm = jnp.sqrt(sum(jnp.vdot(g, g) for g in gradients))
    return [jnp.minimum(1, limit / norm) * g for g in gradients]


def sgd(recipe, count, w, g, *velocity):
    if recipe["weightDecay"]:
        g = g + recipe["weightDecay"] * w
    if not velocity:
        return (w - RATE * g,)
    v = recipe["momentum"] * velocity[0] + g
    return w - RATE * v, v


def adamw(recipe, count, w, g, m, v):
    beta1 = recipe["momentum"]
    m, v = beta1 * m + (1 - beta1) * g, BETA2 * v + (1 - BETA2) * g * g
    direction = m / (1 - beta1**count) / (jnp.sqrt(v / (1 - BETA2**count)) + EPSILON)
    return w - RATE * (direction + recipe["weightDecay"] * w), m, v


def stepper(forward, weights, recipe, x, y):
    """A function that takes one step on (x, y). `forward(weights, x, key)` gives logits, and any batch statistics."""
    update, slots = (adamw, 2) if recipe.get("optimizer") == "adamw" else (sgd, int(recipe["momentum"] > 0))
    leaves, tree = jax.tree.flatten(weights)

    def loss(leaves, x, y, key):
        logits, statistics = forward(tree.unflatten(leaves), x, key)
        return cross_entropy(logits, y, recipe["labelSmoothing"]).mean(), statistics

    @functools.partial(jax.jit, donate_argnums=0)
    def advance(state, x, y):
        count, arrays, running = state
        key = jax.random.fold_in(jax.random.key(0), count)
        gradients, statistics = jax.grad(loss, has_aux=True)([each[0] for each in arrays], x, y, key)
        if "clipNorm" in recipe:
            gradients = clipped(gradients, recipe["clipNorm"])
        arrays = [update(recipe, count, w, g, *rest) for (w, *rest), g in zip(arrays, gradients)]
        return count + 1, arrays, [0.9 * old + 0.1 * new for old, new in zip(running, statistics)]

    x, y = jnp.asarray(x), jnp.asarray(y)
    _, shapes = jax.eval_shape(loss, leaves, x, y, jax.random.key(0))
    arrays = [(jnp.asarray(w), *(jnp.zeros_like(w) for _ in range(slots))) for w in leaves]
    state = jnp.int32(1), arrays, [jnp.zeros(each.shape) for each in shapes]

    def step():
        nonlocal state
        state = jax.block_until_ready(advance(state, x, y))

    return step
