import jax
import networks

from .training import stepper


def with_rank_dropout(keep, keys):
    def project(chain, z):
        components = z @ chain[0]
        return (components * jax.random.bernoulli(next(keys), keep, components.shape) / keep) @ chain[1]

    return project


def prepare(settings):
    network, recipe = settings["network"], settings["recipe"]
    is_ncp = network.get("model") == "ncp"

    def forward(parameters, z, key):
        weights, *rest = parameters
        z = networks.standardized(z, settings)
        if is_ncp:
            return networks.ncp(weights, *rest, z), []
        keys = iter(jax.random.split(key, network["degree"]))
        project = with_rank_dropout(network["keep"], keys) if "keep" in network else networks.project
        return networks.ccp(weights, z, project), []

    parameters = networks.initial_weights(network), *(networks.ncp_weights(network) if is_ncp else ())
    return stepper(forward, parameters, recipe, *networks.batch(network, recipe["batchSize"]))
