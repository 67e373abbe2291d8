package dev.tickwork.tools.inspector;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;

/** Stands in for the browser, and keeps the game's thread, which is the test's, going while it waits. */
final class Page {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final URI address;
    private final Runnable game;

    Page(Inspector inspector, Runnable game) {
        this.address = inspector.address();
        this.game = game;
    }

    CompletableFuture<HttpResponse<String>> post(String name, String query) {
        HttpRequest request = HttpRequest.newBuilder(address.resolve(name))
                .POST(HttpRequest.BodyPublishers.ofString(query))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString());
    }

    String ask(String name, String query) {
        CompletableFuture<HttpResponse<String>> answer = post(name, query);
        while (!answer.isDone()) {
            game.run();
        }
        return answer.join().body();
    }

    String details() {
        return ask("details", "selected=1.1");
    }
}
