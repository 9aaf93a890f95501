"""What an outsider checks with the tenant's public key alone."""

import json
import zipfile

import pytest

import keepfor

OTHER_KEY = "11" * 32


def code_of(path, key, **options):
    with pytest.raises(keepfor.Integrity) as raised:
        keepfor.verify_evidence(path, key, **options)
    return raised.value.code


async def test_evidence_verifies_against_a_checkpoint_in_any_form(kf, admin, job, person, tmp_path):
    checkpoint, key, path = admin.audit.checkpoint(), kf.public_key(), tmp_path / "evidence.zip"
    admin.subjects.erase(person, reason="asked")
    written = admin.audit.evidence(path)

    assert await keepfor.averify_evidence(path, key) == written
    for form in (checkpoint, checkpoint.to_dict(), json.dumps(checkpoint.to_dict()), checkpoint.note):
        assert keepfor.verify_checkpoint(form, key) and not keepfor.verify_checkpoint(form, OTHER_KEY)
        assert keepfor.verify_evidence(path, key, earlier=form) == written


def test_evidence_that_does_not_verify_says_why(kf, admin, start, tmp_path):
    key, path, cut = kf.public_key(), tmp_path / "evidence.zip", tmp_path / "cut.zip"
    admin.audit.evidence(path)
    with zipfile.ZipFile(path) as whole, zipfile.ZipFile(cut, "w") as copy:
        copy.writestr("checkpoint", whole.read("checkpoint"))
        copy.writestr("log.jsonl", whole.read("log.jsonl").partition(b"\n")[2])
    start().finish()

    assert code_of(cut, key) == code_of(path, OTHER_KEY) == "evidence_altered"
    assert code_of(path, key, earlier=admin.audit.checkpoint()) == "log_forked"
    with pytest.raises(keepfor.InvalidInput, match="earlier"):
        keepfor.verify_evidence(path, key, earlier=object())


def test_what_is_no_whole_checkpoint_is_not_signed(kf, admin):
    altered = admin.audit.checkpoint().to_dict() | {"seq": 0}
    assert not any(keepfor.verify_checkpoint(it, kf.public_key()) for it in (altered, None, "", "\ud800", object()))


def test_a_field_that_the_json_leaves_out_is_none(kf, admin, job, person):
    job.taint()
    job.check_tool("mail", sends_out=True)
    job.finish()
    [call] = admin.subjects.decisions(person)[0].gated_calls
    erasure = admin.subjects.erase(person, reason="asked")

    assert (call.host, erasure.proof, erasure.receipt.purpose) == (None, None, None)
    assert "purpose" not in erasure.receipt.to_dict() and keepfor.verify_receipt(erasure.receipt, kf.public_key())
    proof = admin.erasures.get(erasure.id, proof=True).proof
    assert erasure.id in proof.leaf and keepfor.verify_checkpoint(proof.checkpoint, kf.public_key())
