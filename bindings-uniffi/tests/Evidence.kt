// What an outsider checks with the tenant's public key alone.

import keepfor.*

private val OTHER_KEY = "11".repeat(32)

fun evidenceVerifiesOffline(kf: Keepfor, dir: String) {
    val (audit, key, path) = Triple(kf.actingAs("ines").audit(), kf.publicKey(), "$dir.zip")
    val checkpoint = audit.checkpoint()
    kf.job("concierge", subject = LENA, purpose = "help")
    val written = audit.evidence(path)
    check(verifyEvidence(path, key) == written)
    for (earlier in listOf(checkpoint.toJson(), checkpoint.note!!)) {
        check(verifyCheckpoint(earlier, key) && !verifyCheckpoint(earlier, OTHER_KEY))
        check(verifyEvidence(path, key, earlier) == written)
    }
    check(!verifyCheckpoint(checkpoint.copy(seq = 0).toJson(), key))
    check(fails<KeepforException.Integrity> { verifyEvidence(path, OTHER_KEY) }.code == "evidence_altered")
    kf.job("concierge")
    check(fails<KeepforException.Integrity> { verifyEvidence(path, key, audit.checkpoint().note) }.code == "log_forked")
}

fun aReceiptVerifiesWithAPurposeAndWithout(kf: Keepfor) {
    val admin = kf.actingAs("ines")
    kf.job("concierge", subject = LENA, purpose = "help")
    for (purpose in listOf("help", null)) {
        val receipt = admin.subjects().erase(LENA, reason = "asked", purpose = purpose).receipt
        check(receipt.purpose == purpose && verifyReceipt(receiptFromJson(receipt.toJson()).toJson(), kf.publicKey()))
        val proof = admin.erasures().get(receipt.id, proof = true).proof!!
        check(receipt.id in proof.leaf && verifyCheckpoint(proof.checkpoint, kf.publicKey()))
    }
}
