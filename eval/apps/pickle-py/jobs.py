import pickle
import zlib


def decode_job(message):
    return pickle.loads(message)


def decode_batch(message):
    return pickle.loads(zlib.decompress(message))


def encode_job(job):
    return pickle.dumps(job)
