package io.github.jevcua.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

final class Docs {
    private Docs() {}

    static List<Path> pages() throws IOException {
        try (Stream<Path> manual = Files.list(Jev.ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of("README.md", "CONTRIBUTING.md", "SECURITY.md", "CHANGELOG.md")
                                    .map(Jev.ROOT::resolve),
                            manual.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    /** A page's first code block in this language. */
    static String block(String page, String language) throws IOException {
        return blocks(Jev.ROOT.resolve(page), language).get(0);
    }

    /** Those of every page. */
    static List<String> blocks(String language) throws IOException {
        List<String> blocks = new ArrayList<>();
        for (Path page : pages()) {
            blocks.addAll(blocks(page, language));
        }
        return blocks;
    }

    private static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
