package io.github.jevcua.app.config;

import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.ChatRequest;
import io.github.jevcua.client.JevClient;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import io.github.jevcua.langchain4j.internal.deciders.ModelFailure;
import io.github.jevcua.langchain4j.internal.tools.ToolSpecs;
import io.github.jevcua.quarkus.internal.Deciders;
import io.github.jevcua.quarkus.internal.PlannerModels;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;

/** Makes one small call to each configured model. Nothing from the screen is sent. */
@Singleton
public final class LiveChecks {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Deciders deciders;
    private final PlannerModels models;

    LiveChecks(Deciders deciders, PlannerModels models) {
        this.deciders = deciders;
        this.models = models;
    }

    public List<Diagnosis> run() {
        List<Diagnosis> checks = Stream.concat(
                        deciders.jev().map(LiveChecks::decider).stream(), models.name().map(this::chatModel).stream())
                .toList();
        return checks.isEmpty() ? List.of(Diagnosis.fine("Live calls", "no model is configured")) : checks;
    }

    private static Diagnosis decider(JevClient client) {
        String subject = "Decider, live";
        Questions questions = new Questions(
                Json.MAPPER.createObjectNode().put("door", "open"),
                Map.of("open", new Question.YesNo("Is the door open?", "It is open.", "It is shut.")));
        try {
            client.ask(questions, Deadline.after(PATIENCE)).join();
            return Diagnosis.fine(subject, client + " answers");
        } catch (CompletionException e) {
            if (e.getCause() instanceof DecisionException failure) {
                return Diagnosis.missing(subject, "the call failed", String.valueOf(failure.getMessage()));
            }
            throw e;
        }
    }

    private Diagnosis chatModel(String name) {
        String subject = "Chat model, live";
        PlannerModels.Named planner;
        try {
            planner = models.require();
        } catch (IllegalArgumentException e) {
            return Diagnosis.missing(subject, "it cannot be called", String.valueOf(e.getMessage()));
        }
        try {
            // With a tool, since some models refuse only requests that have one.
            planner.model()
                    .chat(ChatRequest.builder()
                            .messages(UserMessage.from("Reply with the one word OK."))
                            .toolSpecifications(ToolSpecs.listApps())
                            .build());
            return Diagnosis.fine(subject, name + " answers");
        } catch (RuntimeException e) {
            return Diagnosis.missing(subject, "the call failed", name + " " + ModelFailure.explain(e));
        }
    }
}
