package flipgame;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Usage: Driver NUMBER PROBLEM OWNER NAME. */
final class Driver {
  private static final PrintStream STDERR = System.err;

  private Driver() {}

  /** Drops text without even encoding it. */
  private static final class Muted extends PrintStream {
    Muted() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void print(String text) {}

    @Override
    public void println(String text) {}

    @Override
    public void println(Object value) {}
  }

  public static void main(String[] args) throws IOException {
    printTo(new Muted());
    OutputStream answers = new FileOutputStream(System.getenv("FLIP_GAME_ANSWERS"), true);
    try {
      // What was saved outside any class has been given one.
      String inside = args[2].isEmpty() ? "" : "." + args[2];
      List<String> owners = List.of(args[2], "Solution" + inside, "FlipGameFile" + inside);
      Method entry =
          methods().stream()
              .filter(method -> owners.contains(owner(method)))
              .filter(method -> method.getName().equals(args[3]))
              .findFirst()
              .orElse(null);
      if (entry == null) {
        send(answers, new StringBuilder("no function\n"));
      } else {
        Class.forName(entry.getDeclaringClass().getName());
        send(answers, new StringBuilder("\n"));
        serve(entry, answers);
      }
    } catch (InvocationTargetException wrapper) {
      STDERR.println("flip-game: crash: " + wrapper.getCause());
      fail(wrapper.getCause());
    } catch (ExceptionInInitializerError wrapper) {
      fail(wrapper.getCause());
    } catch (ReflectiveOperationException error) {
      fail(error);
    }
    // Threads that the solution left behind must not keep the process alive.
    Runtime.getRuntime().halt(0);
  }

  private static void printTo(PrintStream stream) {
    System.setOut(stream);
    System.setErr(stream);
  }

  private static void send(OutputStream answers, StringBuilder text) throws IOException {
    answers.write(text.toString().getBytes(StandardCharsets.UTF_8));
    text.setLength(0);
  }

  /** Prints the stack trace without the driver's frames, and exits. */
  private static void fail(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    int end = frames.length;
    while (end > 0 && !"flip_game_solution.java".equals(frames[end - 1].getFileName())) {
      end--;
    }
    error.setStackTrace(Arrays.copyOf(frames, end));
    error.printStackTrace(STDERR);
    Runtime.getRuntime().halt(1);
  }

  /** The solution's methods that take one String. No class is initialised. */
  private static List<Method> methods() throws IOException, ClassNotFoundException {
    Path root = Path.of("classes");
    List<Method> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toArray(Path[]::new)) {
        String path = root.relativize(file).toString().replace(File.separatorChar, '.');
        String name = path.substring(0, path.lastIndexOf('.'));
        Class<?> type = Class.forName(name, false, Driver.class.getClassLoader());
        if (type.getNestHost() == Driver.class || type.getCanonicalName() == null) {
          continue;
        }
        for (Method method : type.getDeclaredMethods()) {
          boolean hasBody = !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers());
          if (hasBody && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String.class})) {
            found.add(method);
          }
        }
      }
    }
    return found;
  }

  private static String owner(Method method) {
    String name = method.getDeclaringClass().getName();
    return name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
  }

  private static void serve(Method method, OutputStream answers)
      throws IOException, ReflectiveOperationException {
    method.setAccessible(true);
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    Class<?> type = method.getDeclaringClass();
    if (!isStatic) {
      constructor(type);
    }
    StringBuilder json = new StringBuilder();
    String boards = System.getenv("FLIP_GAME_BOARDS");
    try (BufferedReader lines = new BufferedReader(new FileReader(boards))) {
      String next = lines.readLine();
      while (next != null) {
        String board = next.substring(1, next.length() - 1);
        next = lines.readLine();
        if (next == null) {
          printTo(STDERR);
        }
        append(json, method.invoke(isStatic ? null : create(type), board));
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
