package io.github.jevcua.planner.internal.flow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a flow as people and models write one. */
public final class FlowReader {
    /** Version 2 has typed steps. A flow with none is stored as version 1, which earlier releases read. */
    private static final int VERSION = 2;

    static final int MAX_STEPS = 200;
    private static final int MAX_CHARACTERS = 100_000;
    private static final int MAX_NESTING = 4;
    private static final int MAX_TEXT = 2_000;
    private static final int MAX_FIELDS = 25;
    private static final int MAX_ROUNDS = 100;
    private static final int MAX_WAIT_SECONDS = 600;
    private static final Pattern JSON = Pattern.compile("\\s*(?:[{\\[]|/[/*])");
    private static final Pattern WORD_AND_COLON = Pattern.compile("(?s)([\\w ]{2,12}+)\\h*:\\h*+(.+)");

    /** As plain steps these would guard nothing, and prove nothing. */
    private static final Pattern KIND_IN_WORDS = Pattern.compile(
            "(?is)(?:(?<stop>stop[ _]before)|(?<wait>wait (?:for|until)(?! \\d))|(?:verify|check|make sure) that) (?<rest>[^:\\s].*?)\\.?");

    /** Each kind of step with its fields. A lone text is the first of them. */
    private enum Kind {
        DO("text", "target", "value", "in", "nth"),
        OPEN("name", "launch", "process", "window", "url", "pane"),
        BROWSE("url"),
        ENTER(),
        CHOOSE("option", "what"),
        READ("what", "into"),
        EXTRACT("what", "into", "columns"),
        PICK("from", "by", "into", "press"),
        VERIFY("condition"),
        WAIT_FOR("condition", "timeout"),
        STOP_BEFORE("action"),
        IF("condition", "then", "else"),
        REPEAT_UNTIL("condition", "steps", "max"),
        FOR_EACH("in", "as", "steps");

        @SuppressWarnings("ImmutableEnumChecker") // List.of cannot change.
        final List<String> fields;

        Kind(String... fields) {
            this.fields = List.of(fields);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private FlowReader() {}

    public static FlowDefinition read(String text) {
        String stripped = Text.unfenced(Require.atMost(text, MAX_CHARACTERS, "The flow"))
                .replace("\ufeff", "")
                .stripTrailing();
        Payload document =
                Payload.parse(JSON.matcher(stripped).lookingAt() ? stripped : Yaml.toJson(stripped), "the flow");
        if (!document.isObject() && document.json().startsWith("[")) {
            document = Payload.parse("{\"steps\":" + document.json() + "}", "the flow");
        }
        Payload fields = document.withVersion(VERSION).withFields(List.of("version", "app", "vars", "steps"));
        List<FlowStep> steps = new ArrayList<>(steps(fields.get("steps"), "", 0));
        Require.fewEnough((int) FlowStep.all(steps).count(), MAX_STEPS, "The flow's list of steps");
        Map<String, JsonNode> vars = new LinkedHashMap<>();
        fields.get("vars")
                .pairsOfAnything("name", "value")
                .forEach((name, value) -> vars.put(name, Variables.parse(value)));
        ObjectNode written = (ObjectNode) Variables.parse(fields.json());
        FlowStep.Open app = fields.get("app").present()
                ? (FlowStep.Open)
                        step(Payload.parse("{\"open\":" + fields.get("app").json() + "}", "the app"), "0", 0)
                : null;
        boolean isTyped = FlowStep.all(steps).anyMatch(FlowStep.Typed.class::isInstance);
        return new FlowDefinition(
                app,
                List.copyOf(steps),
                vars,
                written.put("version", isTyped ? VERSION : 1).toString());
    }

    private static List<FlowStep> steps(Payload list, String within, int depth) {
        if (depth > MAX_NESTING) {
            throw new StepFault(within, "Steps nest more than " + MAX_NESTING + " deep. Flatten them.");
        }
        List<Payload> items = list.items();
        if (items.isEmpty()) {
            throw within.isEmpty()
                    ? new IllegalArgumentException("The flow has no steps. List them under steps.")
                    : new StepFault(within, "It has no steps. List at least one.");
        }
        return IntStream.range(0, items.size())
                .mapToObj(i -> step(items.get(i), StepPath.join(within, String.valueOf(i + 1)), depth))
                .toList();
    }

    private static FlowStep step(Payload item, String stepPath, int depth) {
        return StepFault.at(stepPath, () -> {
            ObjectNode written =
                    item.isObject() ? (ObjectNode) Variables.parse(item.json()) : plain(text(item, "The step"));
            String key = kindOf(written);
            Kind kind = Require.oneOf(Kind.class, key, "step");
            Payload main = Payload.parse(written.remove(key).toString(), kind.toString());
            if (kind == Kind.ENTER) {
                return enter(main, written);
            }
            // The other fields may stand beside the kind, or under it.
            if (main.isObject()) {
                written.setAll((ObjectNode) Variables.parse(main.json()));
            } else if (main.present()) {
                written.put(kind.fields.get(0), main.text());
            }
            return build(
                    kind,
                    Payload.parse(written.toString(), "the " + kind + " step").withFields(kind.fields),
                    stepPath,
                    depth);
        });
    }

    /** A colon that lost its space, or stands inside quotes, must not turn "stop_before: Pay" into something to do. */
    private static ObjectNode plain(String text) {
        Matcher named = WORD_AND_COLON.matcher(text);
        Matcher worded = KIND_IN_WORDS.matcher(text);
        ObjectNode step = Json.MAPPER.createObjectNode();
        if (worded.matches()) {
            return step.put(
                    worded.group("stop") != null ? "stop_before" : worded.group("wait") != null ? "wait_for" : "verify",
                    worded.group("rest"));
        }
        return named.matches() && isKind(named.group(1))
                ? step.put(named.group(1), named.group(2))
                : step.put("do", text);
    }

    private static boolean isKind(String word) {
        return Stream.of(Kind.values())
                .anyMatch(kind -> Text.letters(kind.name()).equals(Text.letters(word)));
    }

    private static String kindOf(ObjectNode written) {
        List<String> kinds = written.propertyStream()
                .map(Map.Entry::getKey)
                .filter(FlowReader::isKind)
                .toList();
        if (kinds.size() > 1) {
            throw new IllegalArgumentException(
                    "It is both " + String.join(" and ", kinds) + ". Make each a step of its own.");
        }
        if (kinds.isEmpty()) {
            throw new IllegalArgumentException((written.isEmpty()
                            ? "It is empty"
                            : Text.quote(written.fieldNames().next()) + " is no kind of step")
                    + ". Use one of " + List.of(Kind.values()) + ", or put a plain step in quotes.");
        }
        return kinds.get(0);
    }

    private static FlowStep build(Kind kind, Payload fields, String stepPath, int depth) {
        UnaryOperator<String> required = name -> text(fields.get(name), name);
        Function<String, List<FlowStep>> block = name ->
                steps(fields.get(name), name.equals("steps") ? stepPath : StepPath.join(stepPath, name), depth + 1);
        return switch (kind) {
            case DO ->
                Stream.of("target", "value", "in", "nth")
                                .anyMatch(name -> fields.get(name).present())
                        ? typed(fields)
                        : new FlowStep.Do(required.apply("text"));
            case OPEN -> new FlowStep.Open(app(fields));
            case BROWSE -> new FlowStep.Browse(url(required.apply("url")));
            case CHOOSE -> new FlowStep.Choose(required.apply("what"), required.apply("option"));
            case READ -> new FlowStep.Read(required.apply("what"), name(required.apply("into")));
            case EXTRACT ->
                new FlowStep.Extract(
                        required.apply("what"), fields.get("columns").words(), name(required.apply("into")));
            case PICK ->
                new FlowStep.Pick(
                        required.apply("from"),
                        RowPreference.parse(required.apply("by")),
                        fields.get("press").present() ? required.apply("press") : "",
                        fields.get("into").present() ? name(required.apply("into")) : "picked");
            case VERIFY -> new FlowStep.Verify(required.apply("condition"));
            case WAIT_FOR ->
                new FlowStep.WaitFor(
                        required.apply("condition"),
                        Duration.ofSeconds(count(fields, "timeout", 30, MAX_WAIT_SECONDS)));
            case STOP_BEFORE -> new FlowStep.StopBefore(required.apply("action"));
            case IF ->
                new FlowStep.If(
                        required.apply("condition"),
                        block.apply("then"),
                        fields.get("else").items().isEmpty() ? List.of() : block.apply("else"));
            case REPEAT_UNTIL ->
                new FlowStep.RepeatUntil(
                        required.apply("condition"), block.apply("steps"), count(fields, "max", 10, MAX_ROUNDS));
            case FOR_EACH ->
                new FlowStep.ForEach(
                        Template.bare(required.apply("in")),
                        fields.get("as").present() ? name(required.apply("as")) : "item",
                        block.apply("steps"));
            case ENTER -> throw new IllegalStateException("An enter step's fields are its own");
        };
    }

    private static FlowStep typed(Payload fields) {
        UnaryOperator<String> text =
                name -> Objects.requireNonNullElse(fields.get(name).text(), "");
        Instruction.Verb verb = Require.oneOf(Instruction.Verb.class, text.apply("text"), "do");
        if (verb == Instruction.Verb.SET && !fields.get("value").present()) {
            throw new IllegalArgumentException(
                    "set has no value. Write \"\" to clear the field, and put quotes around one that begins with #.");
        }
        if (verb == Instruction.Verb.PRESS && text.apply("value").contains("${")) {
            throw new IllegalArgumentException("A variable cannot say which key to press. Name the key.");
        }
        FlowStep.Typed step = new FlowStep.Typed(
                verb,
                text.apply("target"),
                text.apply("value"),
                text.apply("in"),
                fields.get("nth").integer().orElse(0));
        // Made once now, so that a malformed step is found before any runs.
        step.instruction(label -> Template.fill(label, path -> "label"));
        return step;
    }

    private static FlowStep enter(Payload values, ObjectNode beside) {
        if (!beside.isEmpty() || !(values.isObject() || values.json().startsWith("["))) {
            throw new IllegalArgumentException(
                    "enter takes each field's label and value, indented under it, as in {Email: ${email}}.");
        }
        Variables.parse(values.json()).properties().stream()
                .filter(field -> field.getValue().isNull())
                .findFirst()
                .ifPresent(field -> {
                    throw new IllegalArgumentException(Text.quote(field.getKey())
                            + " has no value. Write \"\" to clear it, and put quotes around one that begins with #.");
                });
        Map<String, String> byLabel = values.pairs("name", "value");
        if (byLabel.isEmpty()) {
            throw new IllegalArgumentException("enter names no field. Give each field's label and value.");
        }
        Require.fewEnough(byLabel.size(), MAX_FIELDS, "enter");
        byLabel.keySet()
                .forEach(label -> Require.atMost(Require.text(label, "A field's label"), 100, "A field's label"));
        return new FlowStep.Enter(byLabel);
    }

    private static AppSpec app(Payload fields) {
        String name = Text.stripToNull(fields.get("name").text());
        boolean isPage = name != null && name.matches("(?i)https?://.*");
        return AppSpec.builder()
                .name(isPage ? null : name)
                .launch(fields.get("launch").text())
                .process(fields.get("process").text())
                .window(fields.get("window").text())
                .url(isPage ? name : fields.get("url").text())
                .pane(fields.get("pane").text())
                .build();
    }

    private static String url(String text) {
        if (!text.matches("(?is)(?:https?://|\\$\\{).*")) {
            throw new IllegalArgumentException("browse takes an address that begins with http:// or https://.");
        }
        return text;
    }

    private static String text(Payload value, String what) {
        return Require.atMost(Require.text(value.text(), what), MAX_TEXT, what);
    }

    private static String name(String text) {
        String name = Template.bare(text);
        if (!name.matches("\\p{L}[\\p{L}\\p{M}\\p{N}_ -]*")) {
            throw new IllegalArgumentException(
                    Text.quote(name) + " cannot name a variable. Use letters, digits and underscores.");
        }
        return name;
    }

    private static int count(Payload fields, String name, int usual, int most) {
        String text =
                Objects.requireNonNullElse(Text.stripToNull(fields.get(name).text()), String.valueOf(usual));
        Matcher number = Pattern.compile("(?i)(\\d{1,6})(?:\\.0)? ?(?:s|sec|seconds?|times)?")
                .matcher(text);
        int count = number.matches() ? Integer.parseInt(number.group(1)) : 0;
        if (count < 1 || count > most) {
            throw new IllegalArgumentException(name + " must be a whole number from 1 to " + most
                    + (name.equals("timeout") ? ", in seconds." : "."));
        }
        return count;
    }
}
