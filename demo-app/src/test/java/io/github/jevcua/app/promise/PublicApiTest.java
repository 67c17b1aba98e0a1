package io.github.jevcua.app.promise;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublicApiTest {
    private static final Path BASELINE = Golden.FOLDER.resolve("api.txt");
    private static final Set<String> NOT_LIBRARIES =
            Set.of("jev/bom", "demo-app", "bench", "quarkus-extension/deployment", "quarkus-extension/plain-tests");

    @TempDir
    Path scratch;

    @Test
    void should_keep_every_type_and_member_of_the_baseline() throws IOException {
        List<Declaration> today = today();
        if (System.getProperty("jev.baseline") != null) {
            Files.createDirectories(Golden.FOLDER);
            Files.write(BASELINE, today.stream().map(Declaration::line).toList());
        }

        assertThat(ApiComparison.breaks(parse(Files.readAllLines(BASELINE).stream()), today, scratch))
                .as("Code written for the last release must still compile and link. Keep the old form beside the new"
                        + " one. At a release, bin/baseline moves the baseline.")
                .isEmpty();
    }

    @Test
    void should_leave_out_what_is_not_promised() throws IOException {
        String listing =
                String.join("\n", today().stream().map(Declaration::line).toList());

        assertThat(listing)
                .containsPattern("core\\.Bounds \\|.*\n  <init>")
                .containsPattern("core\\.Subtask \\|.*\n  (?!<init>)")
                .containsPattern("core\\.SubtaskResult \\|.*\n  (?!<init>)")
                .doesNotContain(".internal.", "/internal/", "jevcua.app.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            run | public abstract | ()V                     ~ ''                                                   ~ METHOD_REMOVED
            run | public abstract | ()V                     ~ run | public abstract | (I)V                         ~ METHOD_REMOVED
            run | public abstract | ()V                     ~ run | public abstract | ()I                          ~ METHOD_RETURN_TYPE_CHANGED
            run | public abstract | ()V                     ~ run | public abstract | ()V | java.io.IOException    ~ METHOD_NOW_THROWS_CHECKED_EXCEPTION
            of | public static varargs | ([I)V              ~ of | public static | ([I)V                           ~ METHOD_NO_LONGER_VARARGS
            run | public | ()V                              ~ run | public abstract | ()V                          ~ METHOD_NOW_ABSTRACT
            ''                                              ~ run | public abstract | ()V                          ~ METHOD_ADDED_TO_INTERFACE
            MOST | public static final | I                  ~ ''                                                   ~ FIELD_REMOVED
            a.Kind | public final | | java.lang.Object      ~ ''                                                   ~ CLASS_REMOVED
            a.Kind | public | | java.lang.Object            ~ a.Kind | public sealed | | java.lang.Object          ~ CLASS_NOW_SEALED
            all | public | ()Ljava/util/List; | | ()Ljava/util/List<Ljava/lang/String;>; ~ all | public | ()Ljava/util/List; | | ()Ljava/util/List<Ljava/lang/Long;>; ~ Seam.all
            """)
    void should_notice_a_break(String before, String after, String named) throws IOException {
        assertThat(ApiComparison.breaks(seamWith(before), seamWith(after), scratch))
                .anyMatch(found -> found.contains(named));
    }

    @ParameterizedTest
    @CsvSource({
        "run | public | ()V",
        "of | public static | ()V",
        "MOST | public static final | I",
        "a.Kind | public abstract | | java.lang.Object java.lang.AutoCloseable"
    })
    void should_allow_an_addition(String added) throws IOException {
        assertThat(ApiComparison.breaks(seamWith(""), seamWith(added), scratch)).isEmpty();
    }

    private static List<Declaration> seamWith(String line) {
        return parse(Stream.of("a.Seam | public interface abstract | | java.lang.Object", line));
    }

    private static List<Declaration> parse(Stream<String> lines) {
        return lines.filter(line -> !line.isBlank()).map(Declaration::parse).toList();
    }

    private static List<Declaration> today() throws IOException {
        List<String> modules = Pattern.compile("<module>(.*)</module>")
                .matcher(Files.readString(Golden.ROOT.resolve("pom.xml")))
                .results()
                .map(module -> module.group(1))
                .filter(module -> !NOT_LIBRARIES.contains(module))
                .toList();
        List<Declaration> all = new ArrayList<>();
        for (String module : modules) {
            all.addAll(ApiListing.of(Golden.ROOT.resolve(module)));
        }
        return all;
    }
}
