package flipgamedriver;

import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * For Java and Kotlin. Usage: Driver METHODS NUMBER PROBLEM OWNER NAME. A method is
 * CLASS:PARAMETERS:TYPE.
 */
final class Driver {
  private static final PrintStream STDERR = System.err;
  private static final String IN_SCRATCH =
      "It runs in a scratch folder: to read the project's files, check it through an adapter.";

  private Driver() {}

  public static void main(String[] args) throws IOException {
    printTo(new PrintStream(OutputStream.nullOutputStream()));
    OutputStream answers = new FileOutputStream(System.getenv("FLIP_GAME_ANSWERS"), true);
    try {
      String[] wanted = args[0].split(",")[Integer.parseInt(args[1])].split(":");
      Class<?> owner = uninitialised(wanted[0]);
      Method entry = find(owner, wanted, args[4]);
      if (entry == null) {
        send(answers, new StringBuilder("no function\n"));
      } else {
        Class.forName(owner.getName());
        if (!Modifier.isStatic(entry.getModifiers())) {
          requirePlainConstructor(owner);
        }
        send(answers, new StringBuilder("\n"));
        serve(owner, entry, answers);
      }
    } catch (InvocationTargetException wrapper) {
      Throwable cause = wrapper.getCause();
      if (missesFile(cause) || missesFile(cause.getCause())) {
        STDERR.println("flip-game: error: " + cause + ". " + IN_SCRATCH);
      }
      STDERR.println("flip-game: crash: " + cause);
      fail(cause);
    } catch (ExceptionInInitializerError wrapper) {
      fail(wrapper.getCause());
    } catch (ReflectiveOperationException error) {
      fail(error);
    }
    // Threads that the solution left behind must not keep the process alive.
    Runtime.getRuntime().halt(0);
  }

  private static boolean missesFile(Throwable error) {
    return error instanceof FileNotFoundException || error instanceof NoSuchFileException;
  }

  private static void printTo(PrintStream stream) {
    System.setOut(stream);
    System.setErr(stream);
  }

  private static void send(OutputStream answers, StringBuilder text) throws IOException {
    answers.write(text.toString().getBytes(StandardCharsets.UTF_8));
    text.setLength(0);
  }

  /** Prints the user's frames of the stack trace, and exits. */
  private static void fail(Throwable error) {
    Throwable cause = error;
    // Causes may form a circle.
    for (int depth = 0; cause != null && depth < 100; depth++, cause = cause.getCause()) {
      cause.setStackTrace(
          Arrays.stream(cause.getStackTrace())
              .filter(frame -> frame.getModuleName() == null)
              .filter(frame -> !frame.getClassName().matches("(flipgamedriver|jdk|kotlin)\\..*"))
              // A runaway recursion has a thousand frames, of which few differ.
              .distinct()
              .toArray(StackTraceElement[]::new));
    }
    error.printStackTrace(STDERR);
    Runtime.getRuntime().halt(1);
  }

  private static Class<?> uninitialised(String name) {
    try {
      return Class.forName(name, false, Driver.class.getClassLoader());
    } catch (ClassNotFoundException error) {
      return null;
    }
  }

  /** The method of the class, its own or inherited, if it takes one String, and else null. */
  private static Method find(Class<?> owner, String[] wanted, String name) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      methods.addAll(List.of(type.getDeclaredMethods()));
    }
    if (owner != null) {
      // These have what its interfaces define.
      methods.addAll(List.of(owner.getMethods()));
    }
    return methods.stream()
        // Kotlin gives an internal function the suffix of its module.
        .filter(method -> Arrays.asList(name, name + "$main").contains(method.getName()))
        .filter(method -> !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers()))
        .filter(method -> method.getParameterCount() == Integer.parseInt(wanted[1]))
        .filter(method -> method.getParameterCount() == 1 || withDefaults(method) != null)
        .filter(method -> method.getParameterCount() > 0)
        .filter(method -> method.getParameterTypes()[0].getSimpleName().equals(wanted[2]))
        .filter(method -> method.getParameterTypes()[0].isAssignableFrom(String.class))
        .findFirst()
        .orElse(null);
  }

  /**
   * Kotlin's stub that fills in default arguments, or null. It takes the object, if there is one,
   * then the method's parameters, and then two of its own.
   */
  private static Method withDefaults(Method method) {
    List<Class<?>> types = new ArrayList<>(List.of(method.getParameterTypes()));
    if (!Modifier.isStatic(method.getModifiers())) {
      types.add(0, method.getDeclaringClass());
    }
    types.addAll(List.of(int.class, Object.class));
    try {
      String name = method.getName() + "$default";
      return method.getDeclaringClass().getDeclaredMethod(name, types.toArray(Class[]::new));
    } catch (NoSuchMethodException error) {
      return null;
    }
  }

  private static Object zeroOf(Class<?> type) {
    return Array.get(Array.newInstance(type, 1), 0);
  }

  private static void requirePlainConstructor(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers())) {
      refuse(type.getSimpleName() + " is abstract: define the method in a class that is not.");
    }
    try {
      constructor(type);
    } catch (NoSuchMethodException error) {
      refuse("Give " + type.getSimpleName() + " a constructor that needs no arguments.");
    }
  }

  private static void refuse(String advice) {
    String limit = "flip_game_solution.java: flip-game makes a new object for each board. ";
    STDERR.println(limit + advice);
    Runtime.getRuntime().halt(1);
  }

  private static void serve(Class<?> owner, Method method, OutputStream answers)
      throws IOException, ReflectiveOperationException {
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    Method called = method.getParameterCount() == 1 ? method : withDefaults(method);
    called.setAccessible(true);
    Object[] arguments = Arrays.stream(called.getParameterTypes()).map(Driver::zeroOf).toArray();
    if (called != method) {
      // A bit for each parameter says whether it takes its default.
      arguments[arguments.length - 2] = ~1;
    }
    StringBuilder json = new StringBuilder();
    String boards = System.getenv("FLIP_GAME_BOARDS");
    try (BufferedReader lines = new BufferedReader(new FileReader(boards))) {
      String next = lines.readLine();
      while (next != null) {
        final String board = next.substring(1, next.length() - 1);
        next = lines.readLine();
        if (next == null) {
          printTo(STDERR);
        }
        Object receiver = isStatic ? null : create(owner);
        arguments[0] = receiver;
        arguments[isStatic || called == method ? 0 : 1] = board;
        append(json, called.invoke(receiver, arguments));
        send(answers, json.append('\n'));
      }
    }
  }

  /** An inner class is made from an object of the class around it. */
  private static Constructor<?> constructor(Class<?> type) throws NoSuchMethodException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor =
        isInner
            ? type.getDeclaredConstructor(type.getEnclosingClass())
            : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor;
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = constructor(type);
    return constructor.getParameterCount() == 0
        ? constructor.newInstance()
        : constructor.newInstance(create(type.getEnclosingClass()));
  }

  private static void append(StringBuilder json, Object value) {
    if (value == null || value instanceof Boolean || value instanceof Number) {
      json.append(value);
    } else if (value instanceof Object[]) {
      append(json, Arrays.asList((Object[]) value));
    } else if (value instanceof Iterable) {
      String separator = "";
      json.append('[');
      for (Object item : (Iterable<?>) value) {
        append(json.append(separator), item);
        separator = ",";
      }
      json.append(']');
    } else {
      json.append('"');
      for (char cell : value.toString().toCharArray()) {
        if (cell < ' ' || cell == '"' || cell == '\\') {
          json.append(String.format("\\u%04x", (int) cell));
        } else {
          json.append(cell);
        }
      }
      json.append('"');
    }
  }
}
