package io.github.jevcua.app.promise;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RoutesTest {
    /** From the source, since a switch cannot list its cases. {@code ServeIT} uses the routes for real. */
    @Test
    void should_keep_every_route() throws IOException {
        String source =
                Files.readString(Golden.ROOT.resolve("demo-app/src/main/java/io/github/jevcua/app/serve/Routes.java"));

        Golden.assertUnchanged(
                "routes.txt",
                Pattern.compile("\"([A-Z]+ /[^\"]*)\"")
                        .matcher(source)
                        .results()
                        .map(route -> route.group(1) + "\n")
                        .sorted()
                        .collect(joining()),
                "Users' programs call these routes of jev serve: each keeps its method and path.");
    }
}
