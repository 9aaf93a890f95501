"""A verifier that is written from docs/formats.md alone. It must never import keepfor."""

import json
from base64 import b64decode
from hashlib import sha256
from zipfile import ZipFile

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


class Rejected(Exception):
    pass


def require(holds, why):
    if not holds:
        raise Rejected(why)


def check_signature(key, signature, message):
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(signature, message)
    except InvalidSignature:
        raise Rejected("signature") from None


def canonical(value):
    """Rule by rule, so that the page's words are what is tested."""
    if isinstance(value, dict):
        return (
            "{"
            + ",".join(f"{canonical(name)}:{canonical(value[name])}" for name in sorted(value, key=str.encode))
            + "}"
        )
    if isinstance(value, list):
        return "[" + ",".join(map(canonical, value)) + "]"
    if isinstance(value, str):
        short = {'"': '\\"', "\\": "\\\\", "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r"}
        return '"' + "".join(short.get(c, f"\\u{ord(c):04x}" if c < " " else c) for c in value) + '"'
    require(value is None or isinstance(value, int), "a number is not an integer")
    return "null" if value is None else str(value).lower()


def check_json(key, kind, document):
    fields = {name: value for name, value in document.items() if name != "signature"}
    check_signature(key, bytes.fromhex(document["signature"]), f"keepfor {kind}\n{canonical(fields)}".encode())


def check_export(key, path):
    with ZipFile(path) as archive:
        receipt = json.loads(archive.read("receipt.json"))
        check_json(key, "receipt", receipt)
        listed = [file["name"] for file in receipt["files"]]
        require(sorted(archive.namelist()) == sorted([*listed, "receipt.json"]), "other files")
        for file in receipt["files"]:
            check_file(file, archive.read(file["name"]))
    return receipt


def check_file(listed, content):
    require((len(content), sha256(content).hexdigest()) == (listed["bytes"], listed["sha256"]), "digest")


def open_note(key, note):
    """Gives the origin, the number of leaves and the root."""
    origin, size, root, blank, signed, end = note.split("\n")
    dash, name, encoded = signed.split(" ")
    require((blank, end, dash, name) == ("", "", "\u2014", origin), "layout")
    key_id, signature = b64decode(encoded)[:4], b64decode(encoded)[4:]
    require(key_id == sha256(origin.encode() + b"\x0a\x01" + bytes.fromhex(key)).digest()[:4], "key id")
    check_signature(key, signature, f"{origin}\n{size}\n{root}\n".encode())
    return origin, int(size), b64decode(root)


def leaf_hash(leaf):
    return sha256(b"\x00" + leaf).digest()


def node_hash(left, right):
    return sha256(b"\x01" + left + right).digest()


def split(leaves):
    return 1 << ((leaves - 1).bit_length() - 1)


def root_from_path(leaf, index, leaves, path):
    require(bool(path) == (leaves > 1) and 0 <= index < leaves, "path")
    if leaves == 1:
        return leaf_hash(leaf)
    k = split(leaves)
    if index < k:
        return node_hash(root_from_path(leaf, index, k, path[:-1]), path[-1])
    return node_hash(path[-1], root_from_path(leaf, index - k, leaves - k, path[:-1]))


def check_proof(key, erasure):
    receipt, proof = erasure["receipt"], erasure["proof"]
    check_json(key, "receipt", receipt)
    _, leaves, root = open_note(key, proof["checkpoint"])
    path = [b64decode(step) for step in proof["hashes"]]
    require(root_from_path(proof["leaf"].encode(), proof["index"], leaves, path) == root, "path")
    leaf = json.loads(proof["leaf"])
    require(leaf["event"] in ("subject.erase", "subject.erase.done", "subject.erase.restated"), "another event")
    require(leaf["detail"]["erasure"] == receipt["id"], "another erasure")


class Evidence:
    def __init__(self, key, path):
        self.key, self.leaves, self.subtrees, count = key, [], {}, 0
        with ZipFile(path) as archive:
            require(sorted(archive.namelist()) == ["checkpoint", "log.jsonl"], "other files")
            self.note, lines = archive.read("checkpoint").decode(), archive.read("log.jsonl").splitlines()
        self.origin, self.size, root = open_note(key, self.note)
        for line in map(json.loads, lines):
            if "leaf" in line:
                self.leaves.append(json.loads(b64decode(line["leaf"])))
                size, digest = 1, leaf_hash(b64decode(line["leaf"]))
            else:
                size, digest = line["leaves"], b64decode(line["hash"])
                require(size.bit_count() == 1 and count % size == 0, "no whole subtree")
            self.subtrees[count, size] = digest
            count += size
        require(count == self.size and self.root(0, count) == root, "root")

    def root(self, first, leaves):
        if (first, leaves) in self.subtrees:
            return self.subtrees[first, leaves]
        require(leaves > 1, "not comparable")
        k = split(leaves)
        return node_hash(self.root(first, k), self.root(first + k, leaves - k))

    def compare(self, note):
        """Gives `consistent` or `restored`."""
        origin, size, root = open_note(self.key, note)
        if size <= self.size and self.root(0, size) == root:
            return "consistent"
        cited = [leaf["detail"]["continues"] for leaf in self.leaves if leaf["event"] == "store.restore"]
        require(any(old["origin"] == origin and size > old["leaves"] for old in cited), "fork")
        return "restored"
