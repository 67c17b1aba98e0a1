package io.github.jevcua.app.stock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Callback;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import io.github.jevcua.app.demo.Platform;
import io.github.jevcua.core.backend.DesktopBackend;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A back end's C double, showing trees from {@code resources/stock}. A line there is a control: its type, its name,
 * {@code #id}, {@code .class} or subrole, flags, and {@code @tag}, by which an app's behaviour here finds it.
 */
abstract class ScriptedDesktop {
    private static final Pattern LINE = Pattern.compile("( *)(\\w+) \"(.*)\"(.*)");
    private static final Map<String, Path> COMPILED = new HashMap<>();

    final Arithmetic calculator = new Arithmetic();

    /** What the apps have been set to, or hold. */
    final Map<String, String> state = new ConcurrentHashMap<>();

    final Path folder;
    final Path library;
    private final NativeLibrary functions;
    private final Charset charset;
    private final Map<String, Consumer<String>> reactions = new HashMap<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Script script = this::hear;

    public interface Script extends Callback {
        int invoke(String event, int control, Pointer text);
    }

    ScriptedDesktop(Path folder, String backend, Charset charset, String... options) throws Exception {
        this.folder = folder.toRealPath();
        this.charset = charset;
        if (!COMPILED.containsKey(backend)) {
            COMPILED.put(backend, compile(backend, options));
        }
        library = Files.copy(COMPILED.get(backend), this.folder.resolve("double.so"));
        functions = NativeLibrary.getInstance(library.toString());
        call("begin", script);
    }

    abstract Platform platform();

    abstract DesktopBackend open();

    /** An event that is about no control. Returns whether the answer is yes. */
    abstract boolean answer(String event, String text);

    abstract String decode(Pointer text);

    int dial(String name) {
        return functions.getFunction("double_get").invokeInt(new Object[] {name});
    }

    void turn(String dial, int to) {
        functions.getFunction("double_set").invokeVoid(new Object[] {dial, to});
    }

    final int call(String function, Object... arguments) {
        return functions.getFunction("scripted_" + function).invokeInt(arguments);
    }

    byte[] encode(String text) {
        return (text + '\0').getBytes(charset);
    }

    String text(int control) {
        return decode(functions.getFunction("scripted_text").invokePointer(new Object[] {control}));
    }

    /** The reaction is given the control's name. */
    void on(String event, int control, Consumer<String> reaction) {
        reactions.put(event + control, reaction);
    }

    /** Returns the controls by their tags or, where they have none, by their names. */
    Map<String, Integer> build(int parent, String tree) {
        Map<String, Integer> built = new HashMap<>();
        Map<Integer, Integer> byIndent = new HashMap<>(Map.of(-2, parent));
        for (String text : tree.lines().filter(line -> !line.startsWith("//")).toList()) {
            Matcher line = LINE.matcher(text);
            assertThat(line.matches()).as(text).isTrue();
            String flags = line.group(4) + " ";
            int indent = line.group(1).length();
            int control = call(
                    "add",
                    byIndent.get(indent - 2),
                    line.group(2),
                    flags,
                    encode(line.group(3)),
                    encode(marked("#", flags).orElse("")),
                    encode(marked(".", flags).orElse("")));
            byIndent.put(indent, control);
            names.put(control, line.group(3));
            built.put(marked("@", flags).orElse(line.group(3)), control);
        }
        return built;
    }

    /** Makes the keys among these controls work the calculator. */
    void wireKeys(Map<String, Integer> controls, Runnable redraw) {
        controls.forEach((tag, control) -> on("press", control, name -> {
            calculator.press(tag);
            redraw.run();
        }));
        redraw.run();
    }

    static String tree(String name) {
        try {
            return Files.readString(Path.of("src/test/resources/stock", name + ".txt"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void save(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int hear(String event, int control, Pointer text) {
        if (control == 0) {
            return answer(event, decode(text)) ? 1 : 0;
        }
        reactions.getOrDefault(event + control, name -> {}).accept(names.getOrDefault(control, ""));
        return 1;
    }

    private static Optional<String> marked(String mark, String flags) {
        return Stream.of(flags.split(" ", -1))
                .filter(flag -> flag.startsWith(mark))
                .map(flag -> flag.substring(1))
                .findFirst();
    }

    private static Path compile(String backend, String... options) throws Exception {
        Path output = Path.of("target", backend + "-double.so");
        List<String> command = new ArrayList<>(List.of(
                "gcc",
                "-shared",
                "-fPIC",
                "-pthread",
                "-Wl,-Bsymbolic",
                "../backends/" + backend + "/src/test/c/double.c",
                "-o",
                output.toString()));
        command.addAll(List.of(options));
        Process gcc = new ProcessBuilder(command).redirectErrorStream(true).start();
        String complaints = new String(gcc.getInputStream().readAllBytes(), UTF_8);
        assertThat(gcc.waitFor()).as(complaints).isZero();
        return output;
    }
}
