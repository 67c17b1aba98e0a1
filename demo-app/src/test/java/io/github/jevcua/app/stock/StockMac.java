package io.github.jevcua.app.stock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Pointer;
import io.github.jevcua.app.demo.Platform;
import io.github.jevcua.ax.internal.AxBackend;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.core.backend.DesktopBackend;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;

/** A Mac with Calculator, TextEdit and System Settings. */
final class StockMac extends ScriptedDesktop {
    private final String display;
    private final Set<String> running = new HashSet<>();

    /** @param display the tree of Calculator's display, which has two layouts */
    StockMac(Path folder, String display) throws Exception {
        super(folder, "ax", UTF_8);
        this.display = display;
        install("Calculator", "com.apple.calculator");
        install("TextEdit", "com.apple.TextEdit");
        install("System Settings", "com.apple.systempreferences");
        Path open = Files.createDirectories(folder.resolve("usr/bin")).resolve("open");
        save(open, "#!/bin/sh\ncd \"$HOME\" && printf '%s\\n' \"$2\" \"$3\" > next && mv next request\n");
        assertThat(open.toFile().setExecutable(true)).isTrue();
    }

    @Override
    Platform platform() {
        return Platform.MACOS;
    }

    @Override
    DesktopBackend open() {
        return new AxBackend(new MacSystem(
                path -> path.matches(".*[.](framework/.*|dylib)") ? library.toString() : folder + path,
                Map.of("HOME", folder.toString(), "PATH", "/usr/bin:/bin")));
    }

    @Override
    String decode(Pointer text) {
        return text.getString(0, "UTF-8");
    }

    /** As the windows are listed, starts what the stand-in for {@code open} was asked to. */
    @Override
    boolean answer(String event, String text) {
        Path request = folder.resolve("request");
        if (Files.exists(request)) {
            try {
                List<String> words = Files.readAllLines(request);
                Files.delete(request);
                start(words.get(0), words.get(1));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return true;
    }

    private void start(String bundle, String document) {
        String name = Path.of(bundle).getFileName().toString().replace(".app", "");
        IntConsumer app = switch (name) {
            case "Calculator" -> this::calculator;
            case "TextEdit" -> process -> textEdit(process, folder.resolve(document.isEmpty() ? "Untitled" : document));
            default -> this::settings;
        };
        if (running.add(name)) {
            app.accept(call("process", bundle + "/Contents/MacOS/" + name, name));
        }
    }

    private void calculator(int process) {
        Map<String, Integer> keys = build(call("window", process, "Calculator", ""), tree("mac-calculator"));
        Map<String, Integer> texts = build(keys.get("keypad"), tree(display));
        wireKeys(keys, () -> {
            boolean pending = calculator.isPending();
            String typed = pending ? calculator.expression + calculator.typed() : calculator.entry;
            call("set_text", texts.get("display"), encode("\u200e" + typed));
            call("set_text", texts.get("expression"), encode(pending ? "" : calculator.expression.replace("=", "")));
        });
    }

    private void textEdit(int process, Path file) {
        String title = file.getFileName().toString();
        int window = call("window", process, title, file.toUri().toString());
        int document = build(window, tree("mac-textedit").formatted(title)).get("document");
        on("edit", document, name -> state.put("document", text(document)));
        on("save", window, name -> save(file, text(document)));
    }

    private void settings(int process) {
        int window = call("window", process, "General", "");
        Map<String, Integer> controls = build(window, tree("mac-settings"));
        on("choose", controls.get("appearance"), row -> {
            call("name", window, "Appearance");
            build(controls.get("pane"), tree("mac-appearance"))
                    .values()
                    .forEach(button -> on("press", button, name -> {
                        state.put("mode", name);
                        call("turn", button, 1);
                    }));
        });
    }

    private void install(String name, String id) throws IOException {
        save(
                Files.createDirectories(folder.resolve("System/Applications/" + name + ".app/Contents"))
                        .resolve("Info.plist"),
                id);
    }
}
