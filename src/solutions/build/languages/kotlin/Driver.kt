// Usage: DriverKt SIGNATURES NUMBER PROBLEM OWNER NAME. A signature is PARAMETERS:TYPE.
package flipgamedriver

import java.io.File
import java.io.FileOutputStream
import java.io.OutputStream
import java.io.PrintStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.Modifier
import java.util.jar.JarFile

private const val SOLUTION = "flip_game_solution.kt"

private val stderr: PrintStream = System.err

/** A function that can be called with one string. `defaults` is the stub that fills in its other parameters. */
private class Entry(
    val method: Method,
    val defaults: Method?,
) {
    val type: Class<*> = method.declaringClass

    // The top level of the file is a class to the JVM, and an internal name has a suffix.
    val owner: String =
        if (type.getAnnotation(Metadata::class.java)?.kind == 2) "" else type.name.substringAfterLast('.').replace('$', '.')
    val name: String = method.name.substringBefore('$')
    val signature: String = "${method.parameterCount}:${method.parameterTypes[0].simpleName}"

    /** A new object, the one of an `object` declaration, or null for a top-level function. */
    fun receiver(): Any? {
        if (Modifier.isStatic(method.modifiers)) return null
        val fields = type.declaredFields + type.enclosingClass?.declaredFields.orEmpty()
        val only = fields.find { it.type == type && it.name in listOf("INSTANCE", type.simpleName) }
        if (only != null) return only.apply { isAccessible = true }.get(null)
        val constructor = type.declaredConstructors.find { it.parameterCount == 0 }
        if (constructor == null || Modifier.isAbstract(type.modifiers)) {
            val advice = "Give ${type.simpleName} a constructor that needs no arguments, and let it not be abstract."
            stderr.println("$SOLUTION: flip-game makes a new object for each board. $advice")
            Runtime.getRuntime().halt(1)
        }
        return constructor?.apply { isAccessible = true }?.newInstance()
    }

    fun call(board: String): Any? {
        if (defaults == null) return method.invoke(receiver(), board)
        val zeros = method.parameterTypes.drop(1).map { zeroOf(it) }
        // The bits of the mask say which parameters take their defaults: all but the first.
        return defaults.invoke(null, *(listOfNotNull(receiver(), board) + zeros + listOf(-2, null)).toTypedArray())
    }
}

private fun zeroOf(type: Class<*>): Any? =
    java.lang.reflect.Array.get(
        java.lang.reflect.Array
            .newInstance(type, 1),
        0,
    )

/** The classes of the user's file, and not of its neighbours: a class names its source. None is initialised. */
private fun classes(): List<Class<*>> {
    val jar = JarFile("program.jar")
    val ours = listOf("kotlin/", "flipgamedriver/", "META-INF/")
    return jar
        .entries()
        .toList()
        .filter { it.name.endsWith(".class") && ours.none(it.name::startsWith) }
        .filter { SOLUTION in String(jar.getInputStream(it).readBytes(), Charsets.ISO_8859_1) }
        .map { Class.forName(it.name.removeSuffix(".class").replace('/', '.'), false, Entry::class.java.classLoader) }
        .filter { it.canonicalName != null }
}

/** The stub takes the object, if there is one, then the method's parameters, and then two of its own. */
private fun stubOf(method: Method): Method? =
    method.declaringClass.declaredMethods.find {
        val parameters = it.parameterTypes.dropLast(2).drop(if (Modifier.isStatic(method.modifiers)) 0 else 1)
        it.name == method.name + "\$default" && parameters == method.parameterTypes.toList()
    }

private fun entries(): List<Entry> =
    classes()
        .flatMap { it.declaredMethods.sortedBy(Method::getName) }
        .filter { !it.isSynthetic && !Modifier.isAbstract(it.modifiers) && "lambda" !in it.name }
        .filter { it.parameterTypes.firstOrNull()?.isAssignableFrom(String::class.java) == true }
        .mapNotNull { method ->
            method.isAccessible = true
            val stub = stubOf(method)?.apply { isAccessible = true }
            if (method.parameterCount == 1) Entry(method, null) else stub?.let { Entry(method, it) }
        }

private fun json(value: Any?): String =
    when (value) {
        null, is Boolean, is Number -> value.toString()
        is Array<*> -> json(value.asList())
        is Iterable<*> -> value.joinToString(",", "[", "]", transform = ::json)
        else -> "\"" + escaped(value.toString()) + "\""
    }

private fun escaped(state: String): String =
    if (state.all { it == '+' || it == '-' }) state else state.map { "\\u%04x".format(it.code) }.joinToString("")

private fun printTo(stream: PrintStream) {
    System.setOut(stream)
    System.setErr(stream)
}

private fun serve(
    entry: Entry,
    answers: OutputStream,
) {
    entry.receiver()
    answers.write('\n'.code)
    val lines = File(System.getenv("FLIP_GAME_BOARDS")).readLines()
    for ((index, line) in lines.withIndex()) {
        if (index == lines.lastIndex) printTo(stderr)
        answers.write((json(entry.call(line.trim('"'))) + "\n").toByteArray())
    }
}

/** Prints the user's frames of the stack trace, and exits. */
private fun fail(error: Throwable) {
    val foreign = listOf("flipgamedriver.", "kotlin.", "java.", "jdk.")
    for (cause in generateSequence(error, Throwable::cause).take(100)) {
        cause.stackTrace = cause.stackTrace.filter { foreign.none(it.className::startsWith) }.toTypedArray()
    }
    error.printStackTrace(stderr)
    stderr.println("flip-game: crash: $error")
    Runtime.getRuntime().halt(1)
}

fun main(args: Array<String>) {
    printTo(PrintStream(OutputStream.nullOutputStream()))
    val answers = FileOutputStream(System.getenv("FLIP_GAME_ANSWERS"), true)
    try {
        val (signatures, number, _, owner, name) = args
        val signature = signatures.split(',')[number.toInt()]
        val entry = entries().find { it.owner == owner && it.name == name && it.signature == signature }
        if (entry == null) answers.write("no function\n".toByteArray()) else serve(entry, answers)
    } catch (error: Throwable) {
        fail(if (error is InvocationTargetException || error is ExceptionInInitializerError) error.cause ?: error else error)
    }
    // Threads that the solution left behind must not keep the process alive.
    Runtime.getRuntime().halt(0)
}
