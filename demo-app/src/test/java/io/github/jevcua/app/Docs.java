package io.github.jevcua.app;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;

final class Docs {
    private Docs() {}

    /** A page's first code block in this language. */
    static String block(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Jev.ROOT.resolve(page)))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
