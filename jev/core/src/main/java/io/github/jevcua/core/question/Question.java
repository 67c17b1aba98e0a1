package io.github.jevcua.core.question;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** One closed question. More kinds may be added. */
public sealed interface Question {

    /** What is asked. A model never sees the question's id, so this has to stand alone. */
    String instructions();

    /**
     * Picks one option, even when none fits.
     *
     * @param options each option's name and description, in order; the description is empty where the name suffices
     */
    record Choice(String instructions, Map<String, String> options) implements Question {
        public Choice {
            if (options.size() < 2) {
                throw new IllegalArgumentException(
                        "A choice needs two options or more, but has " + options.size() + ".");
            }
            options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
        }
    }

    /** Gives the probability of yes. Both sides are described, since some servers refuse one alone. */
    record YesNo(String instructions, String yesWhen, String noWhen) implements Question {}
}
