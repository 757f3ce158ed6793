package shop.data;

import lombok.*;

@Value
@Builder
public class Query {
    String text;
    String table;
}
