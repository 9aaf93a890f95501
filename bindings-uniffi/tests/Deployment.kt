// A store and a ledger in PostgreSQL, behind PgBouncer, with the key from a command.

import java.nio.file.Files
import java.time.Duration
import keepfor.*

fun aDeploymentNeedsNoDirectory(policy: Policy) {
    val servers = ProcessBuilder("keepfor-test-postgres").redirectError(ProcessBuilder.Redirect.INHERIT).start()
    val parent = Files.createTempDirectory("keepfor").toFile()
    try {
        val (store, url, pooler) = servers.inputStream.bufferedReader().readLine().split(" ")
        val (dir, backup) = listOf("data", "backup.tar.gz").map { parent.resolve(it).path }
        val (command, ledger, lena) = Triple("echo ${"4d".repeat(32)}", Ledger.Path(url), person("lena@example.com"))

        val kf = open(dir, policy = policy, store = store, ledger = ledger, masterKeyCommand = command)
        kf.job("concierge", subject = lena, purpose = "help").memory().write("Mornings")
        check(parent.list()!!.isEmpty())
        kf.backup(backup)
        kf.actingAs("ines").subjects().erase(lena, reason = "asked")
        kf.closeStore()
        check(restore(backup, dir, ledgers = listOf(url), masterKeyCommand = command).replayed == 1L)

        check(ProcessBuilder("sh", "-c", "kill -STOP $pooler").start().waitFor() == 0)
        val late = runCatching {
            open(dir, store = store, ledger = ledger, masterKeyCommand = command, timeout = Duration.ofMillis(200))
        }
        check("within 200ms" in "${late.exceptionOrNull() as KeepforException.Unavailable}")
    } finally {
        servers.outputStream.close()
        servers.waitFor()
        parent.deleteRecursively()
    }
}
