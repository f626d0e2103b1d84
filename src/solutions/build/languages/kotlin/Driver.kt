// Usage: DriverKt NUMBER PROBLEM OWNER NAME.
package flipgamedriver

import java.io.File
import java.io.FileOutputStream
import java.io.OutputStream
import java.io.PrintStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.Modifier
import java.util.jar.JarFile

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

    /** A new object, the one of an `object` declaration, or null for a top-level function. */
    fun receiver(): Any? {
        if (Modifier.isStatic(method.modifiers)) return null
        val fields = type.declaredFields + type.enclosingClass?.declaredFields.orEmpty()
        val only = fields.find { it.type == type && it.name in listOf("INSTANCE", type.simpleName) }
        return only?.apply { isAccessible = true }?.get(null)
            ?: type.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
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

/** No class is initialised. */
private fun entries(): List<Entry> {
    val paths = JarFile("program.jar").entries().toList().map { it.name }
    val ours = listOf("kotlin/", "flipgamedriver/", "META-INF/")
    return paths
        .filter { path -> path.endsWith(".class") && ours.none(path::startsWith) }
        .map { Class.forName(it.removeSuffix(".class").replace('/', '.'), false, Entry::class.java.classLoader) }
        .filter { it.canonicalName != null }
        .flatMap { it.declaredMethods.sortedBy(Method::getName) }
        .filter { !it.isSynthetic && !Modifier.isAbstract(it.modifiers) && "lambda" !in it.name }
        .filter { it.parameterTypes.firstOrNull() == String::class.java }
        .mapNotNull { method ->
            val stub = method.declaringClass.declaredMethods.find { it.name == method.name + "\$default" }
            method.isAccessible = true
            stub?.isAccessible = true
            if (method.parameterCount == 1) Entry(method, null) else stub?.let { Entry(method, it) }
        }.sortedBy { it.method.parameterCount }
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

/** Prints the stack trace without the driver's frames, and exits. */
private fun fail(error: Throwable) {
    error.stackTrace = error.stackTrace.dropLastWhile { it.fileName != "flip_game_solution.kt" }.toTypedArray()
    error.printStackTrace(stderr)
    stderr.println("flip-game: crash: $error")
    Runtime.getRuntime().halt(1)
}

fun main(args: Array<String>) {
    printTo(PrintStream(OutputStream.nullOutputStream()))
    val answers = FileOutputStream(System.getenv("FLIP_GAME_ANSWERS"), true)
    try {
        val entry = entries().find { it.owner == args[2] && it.name == args[3] }
        if (entry == null) answers.write("no function\n".toByteArray()) else serve(entry, answers)
    } catch (error: Throwable) {
        fail(if (error is InvocationTargetException || error is ExceptionInInitializerError) error.cause ?: error else error)
    }
    // Threads that the solution left behind must not keep the process alive.
    Runtime.getRuntime().halt(0)
}
