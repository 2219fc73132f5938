"""The model of ../r_polynet.py, with channels last."""
import jax, jax.numpy as jnp, numpy as np

from .training import stepper


def max_pool(x, size):
    return jax.lax.reduce_window(x, -jnp.inf, jax.lax.max, (1, size, size, 1), (1, 1, 1, 1), "SAME")


def drop_block(x, key):
    mask = 1 - max_pool(jax.random.bernoulli(key, 0.1 / 49, (*x.shape[:3], 1)).astype(x.dtype), 7)
    return x * (mask / mask.mean())


class Pass:
    """One forward pass in training. `take(shape, mean, deviation)` gives each weight in turn."""

    def __init__(self, take):
        self.take, self.statistics = take, []

    def conv(self, x, outputs, size, stride=1, gain=1 / 3):
        inputs = x.shape[3]
        filters = self.take((size, size, inputs, outputs), 0, (gain / (inputs * size * size)) ** 0.5)
        padding, layout = [(size // 2,) * 2] * 2, ("NHWC", "HWIO", "NHWC")
        return jax.lax.conv_general_dilated(x, filters, (stride,) * 2, padding, dimension_numbers=layout)

    def norm(self, x, axes=(0, 1, 2)):
        mean, variance = x.mean(axes, keepdims=True), x.var(axes, keepdims=True)
        if 0 in axes:
            self.statistics += [mean, variance]
        gain = self.take(x.shape[3:], 1, 0) * jax.lax.rsqrt(variance + 1e-5)
        return (x - mean) * gain + self.take(x.shape[3:], 0, 0)

    def instance_batch_norm(self, x):
        first, second = jnp.split(x, [int(0.8 * x.shape[3])], 3)
        return jnp.concatenate([self.norm(first, (1, 2)), self.norm(second)], 3)

    def block(self, x, width, stride, norm):
        alpha = self.take((), 0, 0)
        f = self.norm(self.conv(norm(self.conv(x, width, 3, stride, gain=16)), width, 3, gain=16))
        r = x if stride == 1 else self.norm(self.conv(x, width, 1, stride))
        return f + r + alpha * self.norm(self.conv(f * r, width, 1, gain=16))

    def r_polynet(self, x, width, key):
        x = self.norm(self.conv(x, width, 3))
        for stage in range(4):
            norm = self.instance_batch_norm if stage < 3 else self.norm
            for stride in (2 if stage else 1, 1):
                x = self.block(x, width << stage, stride, norm)
            x = max_pool(x, 3) if stage < 3 else x
            x = drop_block(x, jax.random.fold_in(key, stage)) if stage < 2 else x
        return x.mean((1, 2)) @ self.take((x.shape[3], 10), 0, 0.05) + self.take((10,), 0, 0)


def prepare(settings):
    width, recipe = settings["width"], settings["recipe"]
    rng, weights = np.random.default_rng(0), []
    images = rng.standard_normal((recipe["batchSize"], 32, 32, 3), "f")

    def draw(shape, mean, deviation):
        weights.append(rng.normal(mean, deviation, shape).astype("f"))
        return weights[-1]

    def forward(weights, x, key):
        remaining = iter(weights)
        one = Pass(lambda *_: next(remaining))
        return one.r_polynet(x, width, key), one.statistics

    jax.eval_shape(lambda x: Pass(draw).r_polynet(x, width, jax.random.key(0)), images)
    return stepper(forward, weights, recipe, images, rng.integers(10, size=len(images)))
