package io.github.jevcua.app.stock;

import com.sun.jna.Pointer;
import io.github.jevcua.app.demo.Platform;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.uia.internal.UiaBackend;
import io.github.jevcua.uia.internal.com.Win32;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Windows 11 with Calculator, Notepad, Settings and File Explorer. */
final class StockWindows extends ScriptedDesktop {
    private static final String CALCULATOR = "Microsoft.WindowsCalculator_8wekyb3d8bbwe!App";
    private static final String NOTEPAD = "Microsoft.WindowsNotepad_8wekyb3d8bbwe!App";
    private static final String SETTINGS =
            "windows.immersivecontrolpanel_cw5n1h2txyewy!microsoft.windows.immersivecontrolpanel";
    private static final String EXPLORER = "C:\\Windows\\explorer.exe";

    /** Model-written. Only the Start menu and Calculator are translated. */
    private static final Map<String, String> GERMAN = Stream.of(
                    ("Calculator=Rechner,Notepad=Editor,Settings=Einstellungen,"
                                    + "File Explorer=Explorer,Zero=Null,One=Eins,Two=Zwei,Three=Drei,Four=Vier,Five=Fünf,Six=Sechs,Seven=Sieben,"
                                    + "Eight=Acht,Nine=Neun,Equals=Gleich,Divide by=Teilen durch,Multiply by=Multiplizieren mit,Clear=Löschen,"
                                    + "Clear entry=Eintrag löschen,Display is =Die Anzeige lautet ,Expression is =Der Ausdruck lautet ")
                            .split(",", -1))
            .map(pair -> pair.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

    /** For how many readings a Store app shows only its splash. */
    int splashReadings = 3;

    private final Map<String, String> words;

    StockWindows(Path folder, boolean german) throws Exception {
        super(folder, "uia", StandardCharsets.UTF_16LE, "-fshort-wchar", "-I/usr/include/wine/wine/windows");
        words = german ? GERMAN : Map.of();
        install("Calculator", CALCULATOR, "");
        install("Notepad", NOTEPAD, "");
        install("Settings", SETTINGS, "");
        install("File Explorer", "Microsoft.Windows.Explorer", "::{52205FD8-5DFB-447D-801A-D0B52F2E83E1}");
    }

    @Override
    Platform platform() {
        return Platform.WINDOWS;
    }

    @Override
    DesktopBackend open() {
        return new UiaBackend(new Win32(dll -> library.toString()), Map.of());
    }

    @Override
    String decode(Pointer text) {
        return Win32.terminated(text, 4096);
    }

    @Override
    boolean answer(String event, String text) {
        return switch (event) {
            case "exists" ->
                Stream.of(EXPLORER, "C:\\Windows\\System32\\notepad.exe").anyMatch(text::equalsIgnoreCase);
            case "handler" -> {
                call("answer", encode(SETTINGS));
                yield text.equals("ms-settings");
            }
            default -> start(text);
        };
    }

    private boolean start(String command) {
        String argument = command.replaceFirst("^\\S+ ?", "").replace("\"", "");
        if (argument.endsWith(CALCULATOR)) {
            storeApp("Calculator", CALCULATOR, this::calculator);
        } else if (argument.equals("ms-settings:colors")) {
            storeApp("Settings", SETTINGS, this::settings);
        } else if (argument.endsWith(NOTEPAD) || command.contains("notepad.exe")) {
            notepad(argument.endsWith(NOTEPAD) ? folder.resolve("Untitled") : Path.of(argument));
        } else if (command.equals(EXPLORER)) {
            explorer();
        } else {
            return false;
        }
        return true;
    }

    private void storeApp(String name, String id, IntConsumer content) {
        int frame = call("window", 0, encode("ApplicationFrameWindow"), encode(local(name)));
        int splash = build(frame, tree("windows-frame").formatted(local(name))).get("splash");
        AtomicInteger readings = new AtomicInteger();
        on("identify", frame, unnamed -> call("answer", encode(id)));
        on("read", frame, unnamed -> {
            if (readings.getAndIncrement() == splashReadings) {
                call("hide", splash);
                call("host", frame, process(name, id));
                content.accept(frame);
            }
        });
    }

    private void calculator(int frame) {
        Map<String, Integer> controls = build(
                frame,
                Pattern.compile("\"(.*)\"")
                        .matcher(tree("windows-calculator"))
                        .replaceAll(name -> '"' + local(name.group(1)) + '"'));
        wireKeys(controls, () -> {
            call("name", controls.get("display"), encode(local("Display is ") + calculator.entry));
            call("name", controls.get("expression"), encode(local("Expression is ") + calculator.expression));
        });
    }

    private void settings(int frame) {
        Map<String, Integer> controls = build(frame, tree("windows-settings"));
        Stream.of("Light", "Dark", "Custom")
                .forEach(mode -> on("choose", controls.get(mode), name -> {
                    state.put("mode", name);
                    call("turn", controls.get("mode"), 0);
                }));
    }

    private void notepad(Path file) {
        String title = file.getFileName() + " - " + local("Notepad");
        int window = call("window", process("Notepad", NOTEPAD), encode("Notepad"), encode(title));
        Map<String, Integer> controls = build(window, tree("windows-notepad").formatted(file.getFileName()));
        int document = controls.get("document");
        on("edit", document, name -> {
            state.put("document", text(document));
            call("name", window, encode("*" + title));
        });
        on("save", window, name -> {
            save(file, text(document));
            call("name", window, encode(title));
        });
        on("press", controls.get("new"), name -> {
            state.put("tabs", "2");
            call("set_text", document, encode(""));
            call("turn", controls.get("file"), 0);
        });
    }

    private void explorer() {
        int window = call(
                "window",
                call("process", encode(EXPLORER), encode("")),
                encode("CabinetWClass"),
                encode("Home - File Explorer"));
        Map<String, Integer> controls = build(window, tree("windows-explorer"));
        on("choose", controls.get("Documents"), name -> {
            state.put("folder", name);
            call("name", window, encode(name + " - File Explorer"));
            call("hide", controls.get("home"));
            build(controls.get("items"), """
                    ListItem "budget.xlsx" .UIItem SelectionItem Invoke
                    ListItem "notes.txt" .UIItem SelectionItem Invoke""");
        });
    }

    private int process(String name, String id) {
        return call("process", encode("C:\\Program Files\\WindowsApps\\" + name + "\\" + name + ".exe"), encode(id));
    }

    private void install(String name, String id, String target) {
        call("install", encode(local(name)), encode(id), encode(target));
    }

    private String local(String english) {
        return words.getOrDefault(english, english);
    }
}
