package io.github.jevcua.app.serve;

import io.github.jevcua.app.output.TracePage;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.Traces;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The page's API. Every route but the page's own files needs the token. */
final class Routes {
    private static final Duration LONG_POLL = Duration.ofSeconds(20);

    record Reply(int status, String type, String text) {
        static Reply json(int status, Object document) {
            return new Reply(status, "application/json", Json.write(document));
        }

        static Reply error(int status, String message) {
            return json(status, Map.of("error", message));
        }
    }

    private record Window(String application, String window, List<Element> elements) {}

    private final Supervisor supervisor;
    private final Traces traces;

    Routes(Supervisor supervisor, Traces traces) {
        this.supervisor = supervisor;
        this.traces = traces;
    }

    /** @param route such as {@code POST /api/run} */
    Reply answer(String route, String argument, String body) throws IOException, InterruptedException {
        return switch (route) {
            case "GET /api/status" ->
                Reply.json(200, supervisor.status(argument.isEmpty() ? 0 : Long.parseLong(argument), LONG_POLL));
            case "GET /api/apps" -> Reply.json(200, supervisor.apps());
            case "GET /api/look" -> Reply.json(200, supervisor.look());
            case "GET /api/window" -> window(supervisor.idleSession().observe());
            case "GET /api/screenshot" ->
                Reply.json(
                        200,
                        WindowLook.Picture.of(
                                supervisor.idleSession().surround().screenshot()));
            case "GET /api/trace" -> new Reply(200, "application/json", traces.toJson(argument));
            case "GET /api/trace-page" ->
                new Reply(200, "text/html", TracePage.of(Json.MAPPER.readTree(traces.toJson(argument))));
            case "POST /api/open" ->
                window(supervisor.open(
                        AppSpec.named(Require.text(field(body, "app").text(), "The app's name"))));
            case "POST /api/run" -> done(() -> supervisor.start(Subtask.fromJson(body)));
            case "POST /api/highlight" ->
                done(() -> supervisor
                        .idleSession()
                        .surround()
                        .highlight(new ElementId(Require.text(field(body, "id").text(), "id"))));
            case "POST /api/raise" ->
                done(() -> supervisor.idleSession().surround().raise());
            case "POST /api/approve" -> done(() -> supervisor.answer(argument, Approval.GRANT));
            case "POST /api/decline" -> done(() -> supervisor.answer(argument, Approval.DENY));
            case "POST /api/pause" -> done(() -> supervisor.control(Session::pause));
            case "POST /api/take-over" -> done(() -> supervisor.control(Session::takeOver));
            case "POST /api/resume" -> done(() -> supervisor.control(Session::resume));
            case "POST /api/stop" -> done(supervisor::stop);
            default -> Reply.error(404, "There is no such route.");
        };
    }

    private static Payload field(String body, String name) {
        return Payload.parse(body, "the request").withFields(List.of(name)).get(name);
    }

    private static Reply window(Observation observation) {
        Snapshot snapshot = observation.snapshot();
        return Reply.json(200, new Window(snapshot.application(), snapshot.window(), snapshot.elements()));
    }

    private static Reply done(Runnable work) {
        work.run();
        return Reply.json(200, Map.of());
    }
}
