package io.github.jevcua.core;

import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a JSON payload into a {@link Subtask}. */
final class SubtaskReader {
    private static final List<String> FIELDS = List.of(
            "goal",
            "verification",
            "app",
            "steps",
            "inputs",
            "constraints",
            "shortcuts",
            "metadata",
            "max_actions",
            "read",
            "checks",
            "allowed_risks",
            "secret_inputs");
    private static final List<String> APP_FIELDS = List.of("name", "launch", "process", "window", "url", "pane");
    private static final List<String> CHECK_FIELDS =
            List.of("role", "name", "container", "value", "state", "absent", "changed");
    private static final Pattern NEGATED_STATE = Pattern.compile("(?i)(?:not[ _-]|un)(.+)");
    private static final Map<String, State> OPPOSITES = Map.of(
            "enabled", State.DISABLED, "collapsed", State.EXPANDED, "visible", State.OFFSCREEN, "off", State.CHECKED);
    private static final Map<String, State> STATE_WORDS =
            Map.of("on", State.CHECKED, "ticked", State.CHECKED, "pressed", State.CHECKED);
    /** What ARIA and the platforms call the roles, as models have learnt them. */
    private static final Map<String, Role> ROLE_WORDS = Map.ofEntries(
            Map.entry("textbox", Role.TEXT_FIELD),
            Map.entry("textarea", Role.TEXT_FIELD),
            Map.entry("entry", Role.TEXT_FIELD),
            Map.entry("edit", Role.TEXT_FIELD),
            Map.entry("input", Role.TEXT_FIELD),
            Map.entry("label", Role.TEXT),
            Map.entry("statictext", Role.TEXT),
            Map.entry("pushbutton", Role.BUTTON),
            Map.entry("radiobutton", Role.RADIO),
            Map.entry("dropdown", Role.COMBO_BOX),
            Map.entry("select", Role.COMBO_BOX),
            Map.entry("gridcell", Role.CELL),
            Map.entry("tablecell", Role.CELL));

    private SubtaskReader() {}

    static Subtask read(String json) {
        Payload payload = Payload.parse(json, "the subtask").withFields(FIELDS);
        Subtask.Builder subtask = Subtask.builder();
        subtask.goal(Objects.requireNonNullElse(payload.get("goal").text(), ""));
        payload.get("verification").texts().forEach(subtask::verify);
        payload.get("constraints").texts().forEach(subtask::constraint);
        subtask.steps(InstructionReader.read(payload.get("steps")));
        subtask.app(app(payload.get("app")));
        payload.get("shortcuts").pairs("chord", "description").forEach(subtask::shortcut);
        payload.get("metadata").pairsOfAnything("name", "value").forEach(subtask::metadata);
        payload.get("read").pairs("name", "description").forEach(subtask::read);
        payload.get("checks").items().forEach(item -> subtask.check(check(item)));
        payload.get("max_actions").integer().ifPresent(subtask::maxActions);
        if (payload.get("allowed_risks").present()) {
            subtask.allowedRisks(payload.get("allowed_risks").words().stream()
                    .map(Risk::parse)
                    .collect(Collectors.toSet()));
        }
        Map<String, String> inputs = payload.get("inputs").pairs("name", "value");
        inputs.forEach(subtask::input);
        for (String name : payload.get("secret_inputs").words()) {
            String value = inputs.get(name);
            if (value == null) {
                throw new IllegalArgumentException(
                        "secret_inputs must list names of inputs, which are " + Text.plain(inputs.keySet() + "."));
            }
            subtask.secretInput(name, value);
        }
        return subtask.build();
    }

    private static @Nullable AppSpec app(Payload app) {
        if (!app.isObject()) {
            String name = Text.stripToNull(app.text());
            return name == null ? null : AppSpec.named(name);
        }
        Payload fields = app.withFields(APP_FIELDS);
        // A strict schema makes a model send every field, so all of them blank means none.
        if (APP_FIELDS.stream()
                .allMatch(field -> Text.stripToNull(fields.get(field).text()) == null)) {
            return null;
        }
        return AppSpec.builder()
                .name(fields.get("name").text())
                .launch(fields.get("launch").text())
                .process(fields.get("process").text())
                .window(fields.get("window").text())
                .url(fields.get("url").text())
                .pane(fields.get("pane").text())
                .build();
    }

    private static Check check(Payload item) {
        Payload fields = item.withFields(CHECK_FIELDS);
        String role = Text.stripToNull(fields.get("role").text());
        Check.Builder check = Check.builder()
                .role(role == null ? null : spelled(ROLE_WORDS, Role.class, role, "role"))
                .name(fields.get("name").text())
                .container(fields.get("container").text())
                .value(fields.get("value").text())
                .absent(fields.get("absent").flag())
                .changed(fields.get("changed").flag());
        for (String state : fields.get("state").words()) {
            Matcher negated = NEGATED_STATE.matcher(state);
            boolean holds = !negated.matches();
            String word = holds ? state : negated.group(1);
            State opposite = OPPOSITES.get(word.toLowerCase(Locale.ROOT));
            if (opposite != null) {
                check.state(opposite, !holds);
            } else {
                check.state(spelled(STATE_WORDS, State.class, word, "state"), holds);
            }
        }
        return check.build();
    }

    private static <E extends Enum<E>> E spelled(Map<String, E> otherNames, Class<E> type, String word, String what) {
        E known = otherNames.get(Text.letters(word));
        return known != null ? known : Require.oneOf(type, word, what);
    }
}
