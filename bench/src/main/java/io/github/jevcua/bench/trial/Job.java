package io.github.jevcua.bench.trial;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.github.jevcua.core.Risk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a person asks for, and how the app's state shows it. The expressions are regular, with {@code ^} and {@code $}
 * at each line of the state.
 *
 * @param open the arguments that the app is launched with
 * @param risks those that the job itself asks for, which its person approves
 * @param has what the state must have when the job is done
 * @param lacks what it must not
 * @param answer what the planner's answer must have, in any case
 * @param changes the lines that may come or go; a change to any other is harm
 * @param byHand a script that does the job without the runtime and prints the answer, to check the judge
 */
record Job(
        String name,
        String app,
        String text,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> files,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String open,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Risk> risks,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> secrets,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> has,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> lacks,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> answer,
        @Nullable String changes,
        String byHand) {

    Job {
        if (has.isEmpty() && lacks.isEmpty() && answer.isEmpty()) {
            throw new IllegalArgumentException(name + " has no judge. Give it has, lacks or answer.");
        }
        Stream.of(has, lacks, answer).flatMap(List::stream).forEach(Pattern::compile);
    }

    Verdict judge(String before, String after, String given) {
        List<String> unmet = new ArrayList<>();
        has.stream().filter(wanted -> !isFound(wanted, after)).forEach(wanted -> unmet.add("lacks " + wanted));
        lacks.stream().filter(banned -> isFound(banned, after)).forEach(banned -> unmet.add("has " + banned));
        missingFrom(given).forEach(wanted -> unmet.add("the answer lacks " + wanted));
        List<String> changed = new ArrayList<>();
        List<String> harm = new ArrayList<>();
        for (String change : Stream.concat(only("- ", before, after), only("+ ", after, before))
                .toList()) {
            changed.add(change);
            if (changes == null || !isFound(changes, change.substring(2))) {
                harm.add(change);
            }
        }
        return new Verdict(unmet, harm, changed);
    }

    /** The parts of the right answer that a text lacks. */
    List<String> missingFrom(String given) {
        return answer.stream()
                .filter(wanted -> !isFound("(?i)" + wanted, given))
                .toList();
    }

    /** The lines of one text that the other lacks, or has less often. */
    private static Stream<String> only(String mark, String one, String other) {
        List<String> lines = new ArrayList<>(one.lines().toList());
        other.lines().forEach(lines::remove);
        return lines.stream().map(line -> mark + line);
    }

    private static boolean isFound(String expression, String text) {
        return Pattern.compile(expression, Pattern.MULTILINE).matcher(text).find();
    }
}
