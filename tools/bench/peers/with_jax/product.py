import jax


def prepare(settings):
    jax.config.update("jax_enable_x64", settings["precision"] == "float64")
    a = jax.random.uniform(jax.random.key(0), (settings["size"],) * 2, settings["precision"])
    square = jax.jit(lambda x: x @ x)
    return lambda: square(a).block_until_ready()
