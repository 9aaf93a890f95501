// Tests what the scenarios cannot say, then replays them. Its argument is the scenarios' directory.

import java.io.File
import java.nio.file.Files
import java.time.Instant
import java.util.concurrent.CountDownLatch
import java.util.concurrent.TimeUnit
import keepfor.*

val LENA = person("lena@example.com")

fun withStore(policy: Policy, clock: Clock? = null, test: (Keepfor, String) -> Unit) {
    val parent = Files.createTempDirectory("keepfor").toFile()
    val dir = parent.resolve("data").path
    val kf = open(dir, policy = policy, clock = clock)
    try {
        test(kf, dir)
    } finally {
        kf.closeStore()
        parent.deleteRecursively()
    }
}

inline fun <reified E : KeepforException> fails(call: () -> Unit): E {
    val thrown = runCatching(call).exceptionOrNull()
    return thrown as? E ?: error("expected ${E::class.simpleName}, and got $thrown")
}

private fun signedDocumentsSurviveJson(kf: Keepfor) {
    val admin = kf.actingAs("ines")
    kf.job("concierge", subject = LENA, purpose = "help").memory().write("Mornings", key = "call")
    val receipt = admin.subjects().erase(LENA, reason = "asked").receipt
    check(verifyReceipt(receipt.toJson(), kf.publicKey()) && receiptFromJson(receipt.toJson()) == receipt)
    check(!verifyReceipt(receipt.copy(found = false).toJson(), kf.publicKey()))
    check(admin.audit().verify(checkpointFromJson(admin.audit().checkpoint().toJson())).ok)
}

private fun aRestrictionReachesGatesAndListeners(kf: Keepfor, dir: String) {
    val admin = kf.actingAs("ines")
    val gate = openGate(dir, admin.gates().issue("edge", reason = "webhooks"))
    val job = kf.job("concierge", subject = LENA, purpose = "help")
    val told = CountDownLatch(1)
    job.onCancel(
        object : CancelListener {
            override fun cancelled() = told.countDown()
        }
    )
    check(gate.admit("concierge", subject = LENA).allowed && !job.cancelled())
    admin.subjects().restrict(LENA, reason = "asked")
    val refused = fails<KeepforException.Refused> { gate.require("concierge", subject = LENA) }
    check(refused.code == "subject_restricted" && refused.httpStatus == 422)
    check(told.await(30, TimeUnit.SECONDS) && job.cancelled())
    gate.close()
}

private fun badValuesAreTypedErrors(kf: Keepfor) {
    val memory = kf.job("concierge").memory()
    fails<KeepforException.InvalidInput> { memory.write(data = "{not json") }
    fails<KeepforException.InvalidInput> { memory.write(data = "[".repeat(100_000)) }
    fails<KeepforException.InvalidInput> { memory.write("x", expectVersion = -1) }
    fails<KeepforException.InvalidInput> { memory.write("x", embedding = listOf(Float.NaN)) }
    fails<KeepforException.NotFound> { kf.tenant("other") }
    check(kf.actingAs("ines").audit().entries(since = Instant.MAX).nextPage().isEmpty())
}

private fun aMissingAddressIsNotAJobAboutNobody(kf: Keepfor) {
    val subjects = listOf(Keepfor::job, Keepfor::admit, Job::child, Gate::admit, ::ImportItem).map { call ->
        call.parameters.single { it.name == "subject" }
    }
    check(subjects.all { it.isOptional && !it.type.isMarkedNullable })
    for (subject in listOf(person(""), Subject(SubjectKind.ORG), Subject(id = "lena@example.com"))) {
        fails<KeepforException.InvalidInput> { kf.job("concierge", subject = subject) }
    }
    fails<KeepforException.InvalidInput> { kf.job("concierge", subjects = listOf(Subject())) }
}

private fun noContentOrIdentifierIsPrinted(kf: Keepfor) {
    val memory = kf.job("concierge", subject = LENA, purpose = "help").memory()
    val id = memory.write("lena's text", key = "lena's key", data = "[\"lena\"]").id
    val admin = kf.actingAs("ines")
    admin.holds().place("lena's claim", subject = LENA)
    val values = listOf(LENA, Payload.Text("lena"), Policy.Mapping("[\"lena\"]"), ImportItem(text = "lena"))
    val printed = listOf(values, memory.list(), admin.subjects().find(LENA), admin.audit().entries().nextPage())
    check("lena" !in "$printed" && "Record(id=$id, version=1" in "$printed") { "$printed" }
    check("${MasterKey.Raw(ByteArray(32) { 77 })}" == "MasterKey(...)")
}

private fun importsAndPages(kf: Keepfor) {
    val admin = kf.actingAs("ines")
    val items = listOf(ImportItem(text = "Mornings", key = "call", subject = LENA), ImportItem())
    val report = admin.memory().importRecords(items, Import("concierge", reason = "moving in", purpose = "help"))
    check(report.imported == 1L && report.failed == 1L)
    val memory = kf.job("concierge", subject = LENA, purpose = "help").memory()
    repeat(1100) { check(memory.read("call")?.text == "Mornings") }
    val entries = admin.audit().entries(event = "memory.read")
    val pages = generateSequence { entries.nextPage().ifEmpty { null } }.toList()
    check(pages.size > 1 && pages.flatten().distinctBy { it.seq }.size == 1100)
}

private fun aRestoreKeepsAnErasure(kf: Keepfor, dir: String) {
    kf.job("concierge", subject = LENA, purpose = "help").memory().write("Mornings", key = "call")
    kf.backup("$dir.tar.gz")
    kf.actingAs("ines").subjects().erase(LENA, reason = "asked")
    val key = MasterKey.Path("$dir/master.key")
    check(restore("$dir.tar.gz", "$dir-again", key, listOf("$dir/erasure-ledger.jsonl")).replayed > 0)
    val again = open("$dir-again", masterKey = key)
    check(again.job("concierge", subject = LENA, purpose = "help").memory().read("call") == null)
    again.closeStore()
}

private fun aPersonsOwnBundleLeavesOutOthersJobs(kf: Keepfor, dir: String) {
    val job = kf.job("concierge", subject = LENA, purpose = "help")
    job.memory().write("Card 4242")
    job.child("concierge", subject = person("mo@example.com"))
    val export = kf.person("mo@example.com").export("$dir.zip")
    check(File("$dir.zip").isFile && export.leftOut.map { it.reason }.toSet() == setOf(LeftOutReason.ABOUT_OTHERS))
}

private fun aBatchComesFromAFile(kf: Keepfor, dir: String) {
    File("$dir.csv").writeText("subject,reference\n${LENA.id},case 1\n,case 2\n")
    val rows = kf.actingAs("ines").requests().batch(RequestKind.RESTRICTION, "$dir.csv", reason = "asked").rows
    check(rows.map { it.line to it.status } == listOf(2L to RowStatus.DONE, 3L to RowStatus.FAILED))
    check(kf.admit("concierge", subject = LENA).code == "subject_restricted")
}

private fun anEmbedderServesWritesAndQueries(policy: Policy, dir: String) {
    val embedder =
        object : Embedder {
            override fun embed(texts: List<String>) =
                texts.map {
                    check(it != "unlucky")
                    if (it in setOf("Tea", "drink")) listOf(1f, 0f) else listOf(0f, 1f)
                }
        }
    fails<KeepforException.InvalidInput> { open(dir, policy = policy, indexBudget = -1) }
    val kf = open(dir, policy = policy, embedder = embedder, indexBudget = 0)
    val memory = kf.job("concierge").memory()
    listOf("Tea", "Mornings").forEach { memory.write(it) }
    check(memory.recall("drink").first().text == "Tea")
    fails<KeepforException.InvalidInput> { memory.write("unlucky") }
    check(memory.list().size == 2)
    memory.write("unlucky", embed = false)
    check(memory.list().size == 3)
    kf.closeStore()
}

fun main(args: Array<String>) {
    val root = File(args.single())
    val policy = Policy.Path(root.resolve("policy.json").path)
    withStore(policy) { kf, _ -> signedDocumentsSurviveJson(kf) }
    withStore(policy, test = ::aRestrictionReachesGatesAndListeners)
    withStore(policy) { kf, _ -> badValuesAreTypedErrors(kf) }
    withStore(policy) { kf, _ -> aMissingAddressIsNotAJobAboutNobody(kf) }
    withStore(policy) { kf, _ -> noContentOrIdentifierIsPrinted(kf) }
    withStore(policy) { kf, _ -> importsAndPages(kf) }
    withStore(policy, test = ::aRestoreKeepsAnErasure)
    withStore(policy, test = ::aPersonsOwnBundleLeavesOutOthersJobs)
    withStore(policy, test = ::aBatchComesFromAFile)
    withStore(policy, test = ::evidenceVerifiesOffline)
    withStore(policy) { kf, _ -> aReceiptVerifiesWithAPurposeAndWithout(kf) }
    withStore(policy) { _, dir -> anEmbedderServesWritesAndQueries(policy, "$dir-embedded") }
    aDeploymentNeedsNoDirectory(policy)
    replayScenarios(root)
}
