// Replays the shared scenarios through the typed calls. `scenarios/README.md` has their format.

import com.google.gson.Gson
import com.google.gson.JsonArray
import com.google.gson.JsonElement
import com.google.gson.JsonNull
import com.google.gson.JsonObject
import com.google.gson.JsonParser
import com.google.gson.JsonPrimitive
import java.io.File
import java.lang.reflect.InvocationTargetException
import java.time.Duration
import java.time.Instant
import java.util.Base64
import keepfor.*
import kotlin.reflect.KClass
import kotlin.reflect.KType
import kotlin.reflect.full.valueParameters

private fun camel(name: String): String = name.replace(Regex("_(.)")) { it.groupValues[1].uppercase() }

private fun JsonElement.text(): String? = if (isJsonPrimitive && asJsonPrimitive.isString) asString else null

/** A property, a call without arguments, or an item of a list. */
private fun part(owner: Any, name: String): Any? =
    if (owner is List<*>) {
        owner[name.toInt()]
    } else {
        owner::class.members.first { it.name == camel(name) && it.parameters.size == 1 }.call(owner)
    }

private class Replay(private val kf: Keepfor) {
    private val kept = mutableMapOf<String, Any?>()

    private fun isReference(value: JsonElement): Boolean = value.text()?.startsWith("$") == true

    private fun lookUp(reference: JsonElement): Any? {
        val names = reference.asString.drop(1).split(".")
        return names.drop(1).fold(kept.getValue(names[0])) { owner, name -> part(owner!!, name) }
    }

    private fun word(type: KClass<*>, value: JsonElement): Any =
        type.java.enumConstants.single { it.toString().lowercase() == value.asString }

    private fun argument(value: JsonElement, type: KType): Any? {
        val wanted = type.classifier as KClass<*>
        return when {
            value.isJsonNull -> null
            isReference(value) -> lookUp(value)
            wanted.java.isEnum -> word(wanted, value)
            wanted == List::class -> value.asJsonArray.map { argument(it, type.arguments[0].type!!) }
            wanted == Subject::class && value is JsonObject ->
                Subject(word(SubjectKind::class, value["kind"]) as SubjectKind, value["id"].asString)
            wanted == Subject::class -> person(value.asString)
            wanted == Payload::class -> Payload.Text(value.asString)
            wanted == ByteArray::class -> Base64.getDecoder().decode(value.asString.removePrefix("base64:"))
            wanted == Boolean::class -> value.asBoolean
            wanted == Long::class -> value.asLong
            wanted == Float::class -> value.asFloat
            wanted == Double::class -> value.asDouble
            wanted == Instant::class -> Instant.parse(value.asString)
            else -> value.text() ?: value.toString()
        }
    }

    private fun perform(step: JsonObject): Any? {
        val path = step["call"].asString.split(".")
        val handle: Any =
            when (path[0]) {
                "job" -> kept.getValue(step["as"].asString)!!
                "actor" -> kf.actingAs(step["as"].asString)
                "person" -> kf.person(step["as"].asString)
                else -> kf
            }
        val group = path.drop(1).dropLast(1).fold(handle) { owner, name -> part(owner, name)!! }
        // Each group also has the `close()` that frees it.
        val method = group::class.members.filter { it.name == camel(path.last()) }.maxBy { it.parameters.size }
        val positional = method.valueParameters.zip(step.getAsJsonArray("args") ?: JsonArray())
        val named =
            (step.getAsJsonObject("with") ?: JsonObject()).entrySet().map { (name, value) ->
                method.valueParameters.single { it.name == camel(name) } to value
            }
        val arguments = (positional + named).associate { (to, value) -> to to argument(value, to.type) }
        val answer =
            try {
                method.callBy(arguments + (method.parameters[0] to group))
            } catch (thrown: InvocationTargetException) {
                throw thrown.targetException
            }
        val nextPage: () -> List<Any> =
            when (answer) {
                is AuditEntryPages -> answer::nextPage
                is StringPages -> answer::nextPage
                else -> return answer
            }
        return generateSequence { nextPage().ifEmpty { null } }.flatten().toList()
    }

    /** The part of an answer that `wanted` speaks of, as JSON. */
    private fun project(answer: Any?, wanted: JsonElement?): JsonElement =
        when {
            answer == null -> JsonNull.INSTANCE
            wanted != null && isReference(wanted) && lookUp(wanted) == answer -> wanted
            answer is List<*> ->
                JsonArray().apply {
                    answer.forEachIndexed { at, item -> add(project(item, (wanted as? JsonArray)?.elementAtOrNull(at))) }
                }
            answer is String && wanted is JsonObject -> JsonParser.parseString(answer)
            wanted is JsonObject ->
                JsonObject().apply {
                    for ((name, value) in wanted.entrySet()) add(name, project(part(answer, name), value))
                }
            answer is ByteArray -> JsonPrimitive("base64:" + Base64.getEncoder().encodeToString(answer))
            answer is Enum<*> -> JsonPrimitive(answer.name.lowercase())
            answer is Number || answer is Boolean -> Gson().toJsonTree(answer)
            else -> JsonPrimitive(answer.toString())
        }

    fun run(step: JsonObject) {
        val outcome = runCatching { perform(step) }.onFailure { if (it !is KeepforException) throw it }
        val code = (outcome.exceptionOrNull() as KeepforException?)?.errorCode()
        check(code == step["error"]?.asString) { "$step ended with the error $code" }
        step["keep"]?.let { kept[it.asString] = outcome.getOrThrow() }
        val wanted = step["expect"] ?: return
        val found = project(outcome.getOrThrow(), wanted)
        check(found == wanted) { "$step answered $found" }
    }
}

fun replayScenarios(root: File) {
    val scenarios = root.resolve("cases").listFiles()!!.flatMap { JsonParser.parseString(it.readText()).asJsonArray }
    check(scenarios.isNotEmpty())
    for (scenario in scenarios.map { it.asJsonObject }) {
        val policy = JsonParser.parseString(root.resolve("policy.json").readText()).asJsonObject
        scenario.getAsJsonObject("policy")?.entrySet()?.forEach { (name, section) -> policy.add(name, section) }
        val clock =
            object : Clock {
                var time: Instant = Instant.parse("2030-01-01T00:00:00Z")

                override fun now(): Instant = time
            }
        withStore(Policy.Mapping(policy.toString()), clock) { kf, _ ->
            val replay = Replay(kf)
            for (step in scenario.getAsJsonArray("steps").map { it.asJsonObject }) {
                val days = step["advance_days"]
                if (days == null) replay.run(step) else clock.time += Duration.ofDays(days.asLong)
            }
        }
    }
    println("Kotlin: ${scenarios.size} scenarios passed")
}
