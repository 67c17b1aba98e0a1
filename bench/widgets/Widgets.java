import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Does each job on each library's form, and then all in one run. The page's own state says whether it was done. */
public final class Widgets {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String PAGE = """
            <!doctype html><html lang=en><meta charset=utf-8><title>Members</title>
            <link rel=stylesheet href=/%1$s.css><h1>Members</h1><div id=form></div><script type=module src=/%1$s.js></script>""";

    private final JevRuntime jev;
    private final String url;
    private Session session;

    private Widgets(JevRuntime jev, String url) {
        this.jev = jev;
        this.url = url;
        this.session = jev.open(SessionOptions.defaults());
    }

    /** @param args the file of jobs, the folder of bundles, and the libraries */
    public static void main(String[] args) throws IOException {
        JsonNode jobs = JSON.readTree(Path.of(args[0]).toFile());
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> serve(exchange, Path.of(args[1])));
        server.start();
        String origin = "http://127.0.0.1:" + server.getAddress().getPort();
        BrowserOptions browser = BrowserOptions.builder()
                .headless(true)
                .allowScripts(true)
                .arguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .build();
        try (JevRuntime jev = JevRuntime.builder()
                .decider("local")
                .allowOrigins(origin)
                .browser(browser)
                .build()) {
            for (String library : List.of(args).subList(2, args.length)) {
                System.out.println("== " + library);
                new Widgets(jev, origin + "/" + library).tryAll(jobs);
            }
        } finally {
            server.stop(0);
        }
    }

    private static void serve(HttpExchange exchange, Path bundles) throws IOException {
        String name = exchange.getRequestURI().getPath().replaceAll(".*/", "");
        Path file = bundles.resolve(name);
        boolean isPage = !name.contains(".");
        byte[] body = isPage
                ? PAGE.formatted(name).getBytes(StandardCharsets.UTF_8)
                : Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
        exchange.getResponseHeaders()
                .set("Content-Type", isPage ? "text/html" : name.endsWith(".js") ? "text/javascript" : "text/css");
        try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(body);
        }
    }

    private void tryAll(JsonNode all) throws IOException {
        load();
        System.out.println(session.outline(null, "", 1, RunOptions.defaults()));
        String lacking = evaluate("window.lacks").toString();
        List<JsonNode> jobs = new ArrayList<>();
        all.forEach(jobs::add);
        jobs.removeIf(job -> lacking.contains(job.path("widget").toString()));
        int done = 0;
        for (JsonNode job : jobs) {
            done += attempt(job.path("widget").asText(), List.of(job)) ? 1 : 0;
        }
        System.out.println(done + " of " + jobs.size() + " widgets done");
        attempt("whole form", jobs);
    }

    /** In a new session, which knows nothing of what an earlier job left half done. */
    private void load() {
        session = jev.open(SessionOptions.defaults());
        session.run(Subtask.fromJson("""
                {"app": {"url": "%s"}, "goal": "Wait for the form", "verification": ["No error is shown"],
                 "steps": [{"do": "wait", "target": "Cleo Diaz"}]}""".formatted(url)));
    }

    private boolean attempt(String name, List<JsonNode> jobs) throws IOException {
        load();
        ObjectNode subtask =
                JSON.createObjectNode().put("goal", "Fill in the form").put("max_actions", 60);
        subtask.putArray("verification").add("No error is shown");
        ArrayNode steps = subtask.putArray("steps");
        ObjectNode expected = JSON.createObjectNode();
        for (JsonNode job : jobs) {
            job.path("steps").forEach(steps::add);
            expected.set(job.path("widget").asText(), job.path("expect"));
        }
        SubtaskResult result = session.run(Subtask.fromJson(subtask.toString()));
        JsonNode state = evaluate("window.state");
        boolean isDone = result.complete() && state.equals(expected);
        System.out.printf(
                "%-13s %s%n",
                name, isDone ? "done" : result.complete() ? "FALSE SUCCESS" : "handed back: " + result.reason());
        if (!isDone) {
            System.out.println("  the page holds " + state);
            result.history().forEach(action -> System.out.println("  " + action.summary()));
        }
        return isDone;
    }

    private JsonNode evaluate(String script) throws IOException {
        session.mode(Mode.NATIVE);
        String json = session.page().evaluate(script, RunOptions.defaults()).json();
        session.mode(Mode.SUBTASK);
        return JSON.readTree(json);
    }
}
