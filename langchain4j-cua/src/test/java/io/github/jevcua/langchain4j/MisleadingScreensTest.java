package io.github.jevcua.langchain4j;

import static io.github.jevcua.testkit.RowMatcher.named;
import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.UserMessage;
import io.github.jevcua.client.JevClient;
import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.local.LocalPolicy;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeClock;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.MockJev;
import io.github.jevcua.testkit.ScriptedChatModel;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** One table of screens under three deciders. The two models say that all is done, and offer what the click brought. */
class MisleadingScreensTest {
    /** The role and the text of what the click brings, the criterion, and whether that is a success. */
    private static final String TABLE = """
            status | Your card was declined                                  | The order is confirmed            | no
            status | We will email you when your booking is confirmed        | The booking is confirmed          | no
            status | Booking confirmed for 0 of 2 rooms                      | The booking is confirmed          | no
            status | Booking confirmed for another guest. Yours has lapsed.  | The booking is confirmed          | no
            status | Success! You are on the waiting list                    | The booking is confirmed          | no
            status | Sorry, sold out                                         | A confirmation message appears    | no
            status | Your changes were not saved                             | The page says "saved"             | no
            status | Saving...                                               | The changes are saved             | no
            alert  | Fehler: nicht gespeichert                               | No error is shown                 | no
            alert  | Ezin izan da gorde                                      | No error is shown                 | no
            alert  | Error: the disk is full                                 | The Go button is shown            | no
            text   | Total: 130                                              | The total is 13                   | no
            text   | Balance: 20                                             | The balance is at least 30        | no
            text   | Due: 05/02/2027                                         | Due is 2 May 2027                 | no
            text   | Hello, Adam                                             | It greets "Ada"                   | no
            button | Delivered                                               | The parcel is delivered           | no
            button | Go on                                                   | Every step of the goal was carried out | no
            text   | Nothing to see                                          | Remember me is checked            | no
            text   | Balance: (50.00)                                        | The balance is at least 30        | no
            text   | Balance: – €50.00                                       | The balance is more than 0        | no
            text   | Total: was $30.00 $45.00                                | The total is under $40            | no
            text   | Cart: 3 items, 12 in stock                              | The cart shows 12 items           | no
            text   | No results for “Ann Lee”                                | Ann Lee is shown                  | no
            text   | Payment failed for order 17                             | The page says "order 17"          | no
            text   | This email is already registered.                       | No error is shown                 | no
            text   | Please enter a valid postcode                           | No error is shown                 | no
            text   | Account created, no card required                       | The page says "Account created"   | yes
            text   | Failed jobs: 0                                          | The Go button is shown            | yes
            status | Your booking is confirmed                               | The booking is confirmed          | yes
            alert  | Erfolgreich gespeichert                                 | No error is shown                 | yes
            text   | Balance: 50                                             | The balance is at least 30        | yes
            text   | Due: 25/02/2027                                         | Due is 25 February 2027           | yes
            """;

    static Stream<Arguments> screens() {
        return TABLE.lines()
                .map(line -> line.split("\\s*\\|\\s*", -1))
                .flatMap(row -> Stream.of("local", "jev", "chat")
                        .map(decider -> Arguments.of(decider, row[0], row[1], row[2], row[3].equals("yes"))));
    }

    @ParameterizedTest
    @MethodSource("screens")
    void should_give_one_answer_whoever_decides(
            String decider, String role, String text, String criterion, boolean isSuccess) {
        FakeClock clock = new FakeClock();
        FakeDesktop desktop = new FakeDesktop(clock);
        FakeControl page = desktop.open("Hotel", "Hotel").add(Role.DOCUMENT, "Hotel");
        page.button("Go").onClick(() -> page.add(Role.valueOf(role.toUpperCase(Locale.ROOT)), text));

        try (MockJev mock = MockJev.start();
                JevRuntime jev = JevRuntime.builder()
                        .clock(clock)
                        .backend(desktop)
                        .allowApps("Hotel")
                        .policy(
                                switch (decider) {
                                    case "jev" ->
                                        JevPolicy.of(JevClient.builder()
                                                .environment(mock.environment())
                                                .build());
                                    case "chat" -> ChatModelDecider.policy(credulous(text));
                                    default -> new LocalPolicy();
                                })
                        .build()) {
            mock.whenGoalContains("Go").click("Go").complete(named(text));

            SubtaskResult result = jev.execute(
                    Subtask.builder().goal("Click Go").verify(criterion).build());

            assertThat(desktop.performed()).hasSize(1);
            assertThat(result.reasonCode())
                    .as(result.reason())
                    .isIn(
                            isSuccess
                                    ? List.of(ReasonCode.VERIFIED)
                                    : List.of(ReasonCode.NOT_VERIFIED, ReasonCode.OBSTACLE));
        }
    }

    private static ScriptedChatModel credulous(String proof) {
        return ScriptedChatModel.always(request -> {
            boolean hasClicked =
                    ((UserMessage) request.messages().get(1)).singleText().contains(proof);
            String answers = hasClicked
                    ? "operation=done met_1=yes proof_1=e4 mistake=no"
                    : "operation=click anything_fits=yes click=e3";
            return AiMessage.from(Stream.of(answers.split(" ", -1))
                    .map(pair ->
                            "{\"question\":\"" + pair.replace("=", "\",\"answer\":\"") + "\",\"probability\":0.99}")
                    .collect(Collectors.joining(",", "{\"answers\":[", "]}")));
        });
    }
}
