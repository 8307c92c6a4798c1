package org.orrery.examples.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs the Java in each page of the manual. {@code -Dpage=frames} picks pages. */
class DocsTest {
  // Not from Project, which takes many seconds to read every class.
  private static final Path ROOT =
      Path.of(System.getProperty("orrery.root", "..")).toAbsolutePath();

  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

  /** A block that shows a source file whole, less its package. The file is what gets compiled. */
  private static final Pattern COPY =
      Pattern.compile("<!-- copy of (\\S+) -->\n```java\n(.*?)```", Pattern.DOTALL);

  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final List<String> PACKAGES =
      List.of(
          "java.io",
          "java.nio",
          "java.nio.file",
          "java.util",
          "java.util.concurrent",
          "java.util.function");
  private static final List<String> JOML_TYPES =
      List.of("Vector3d", "Vector3f", "Quaterniond", "Quaternionf", "Matrix4d", "Matrix4f");

  static List<String> pages() throws IOException {
    try (Stream<Path> top = Files.list(ROOT);
        Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(top, docs)
          .map(file -> ROOT.relativize(file).toString())
          .filter(name -> name.endsWith(".md") && name.contains(System.getProperty("page", "")))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pages")
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void linksLeadSomewhereAndCodeRuns(String page, @TempDir Path folder) throws Exception {
    Path file = ROOT.resolve(page);
    String text = Files.readString(file);
    for (Matcher link = LINK.matcher(text); link.find(); ) {
      Path target = link.group(1).isEmpty() ? file : file.resolveSibling(link.group(1));
      assertThat(target).as("a link in %s", page).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(anchors(target)).as("a link in %s", page).contains(link.group(2));
      }
    }
    for (Matcher copy = COPY.matcher(text); copy.find(); ) {
      String source = Files.readString(ROOT.resolve(copy.group(1)));
      assertThat(copy.group(2))
          .as("the copy of %s in %s", copy.group(1), page)
          .isEqualTo(source.replaceFirst("package .*\n\n", ""));
    }
    text = COPY.matcher(text).replaceAll(copy -> copy.group().replaceAll("[^\n]", ""));
    if (text.contains("```java")) {
      Path classes = Files.createDirectory(folder.resolve("classes"));
      compile(page, Files.writeString(classes.resolve("Page.java"), program(text)));
      run(page, classes, Files.createDirectory(folder.resolve("work")));
    }
  }

  @Test
  void theSeparateGameRunsTheReadmesQuickStart() throws IOException {
    String readme = Files.readString(ROOT.resolve("README.md"));
    String quickStart = readme.split("```java", 2)[1].split("```", 2)[0];
    Path game = ROOT.resolve("examples/src/it/games/whole/src/main/java/game");
    assertThat(Files.readString(game.resolve("QuickStart.java")))
        .containsIgnoringWhitespaces(quickStart);
  }

  @Test
  void theLinesWhoseNamesAreFixedCompile(@TempDir Path folder) throws IOException {
    String page = "examples/src/test/resources/fixed-api.md";
    String text = Files.readString(ROOT.resolve(page));
    compile(page, Files.writeString(folder.resolve("Page.java"), program(text)));
  }

  @Test
  void theTieToAnEngineIsUnderEightyLines() throws IOException {
    String tie = "examples/src/main/java/org/orrery/examples/tutorial/Jme.java";
    assertThat(Files.readAllLines(ROOT.resolve(tie))).hasSizeLessThan(80);
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line -> line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
        .toList();
  }

  /** Joins a page's blocks into one method, each line on the line that it has in the page. */
  private static String program(String page) throws IOException {
    List<String> imports = new ArrayList<>();
    Stream<String> own =
        Files.readAllLines(ROOT.resolve("docs/api.txt")).stream()
            .filter(line -> line.startsWith("org.orrery."))
            .map(line -> line.replaceFirst("\\.[A-Z].*", ""));
    Stream.concat(PACKAGES.stream(), own.distinct())
        .forEach(name -> imports.add("import " + name + ".*;"));
    JOML_TYPES.forEach(
        name -> imports.add("import org.joml.%s; import org.joml.%<sc;".formatted(name)));
    StringBuilder body = new StringBuilder();
    boolean inCode = false;
    boolean skipped = false;
    for (String line : page.lines().map(String::strip).toList()) {
      if (line.equals("<!-- compile only -->")) {
        skipped = true;
      } else if (line.equals("```java")) {
        inCode = true;
        body.append(skipped ? "if (args.length > 1) {" : "");
      } else if (inCode && line.equals("```")) {
        body.append(skipped ? "}" : "");
        inCode = false;
        skipped = false;
      } else if (inCode && line.startsWith("import ")) {
        imports.add(line.substring(0, line.indexOf(';') + 1));
      } else if (inCode) {
        body.append(line.replace("Path.of(", "Path.of(args[0], ")); // Its own empty folder.
      }
      body.append('\n');
    }
    return String.join(" ", imports)
        + "public class Page { public static void main(String[] args) throws Exception {"
        + body
        + "}}";
  }

  private static void compile(String page, Path source) {
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    String[] arguments = {"-proc:none", "-encoding", "UTF-8", "-cp", CLASS_PATH, source.toString()};
    int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
    assertThat(status).as("%s:%n%s", page, messages.toString(StandardCharsets.UTF_8)).isZero();
  }

  // Pages share this JVM, as warming up one for each would take most of the time.
  private static void run(String page, Path classes, Path folder) throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    PrintStream out = System.out;
    System.setOut(new PrintStream(new ByteArrayOutputStream(), false, StandardCharsets.UTF_8));
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, DocsTest.class.getClassLoader())) {
      Object arguments = new String[] {folder.toString()};
      loader.loadClass("Page").getMethod("main", String[].class).invoke(null, arguments);
    } finally {
      System.setOut(out);
    }
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      // Executors' threads have this name, and would keep a game from ending.
      if (!before.contains(thread) && thread.getName().startsWith("pool-")) {
        thread.join(5000);
        assertThat(thread.isAlive()).as("%s leaves %s running", page, thread).isFalse();
      }
    }
  }
}
