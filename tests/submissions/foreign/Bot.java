package com.kob.botrunningsystem.utils;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.LinkedList;
import java.util.Scanner;

/** A King of Bots snake, with no main. It prints the board that it has rebuilt. */
public class Bot implements java.util.function.Supplier<Integer> {
  private static final int COLS = 14;
  private static final int[] STEP = {-COLS, 1, COLS, -1};

  private char[] board;

  private int draw(String row, String col, String steps, char body) {
    LinkedList<Integer> cells = new LinkedList<>();
    cells.add(Integer.parseInt(row) * COLS + Integer.parseInt(col));
    for (int turn = 1; turn < steps.length() - 1; turn++) {
      cells.addFirst(cells.getFirst() + STEP[steps.charAt(turn) - '0']);
      if (turn > 10 && turn % 3 != 1) cells.removeLast();
    }
    for (int cell : cells) board[cell] = body;
    board[cells.getFirst()] = Character.toUpperCase(body);
    return cells.getFirst();
  }

  private int room(int cell, int depth) {
    if (board[cell] != '.' || depth == 0) return 0;
    int total = 1;
    board[cell] = '#';
    for (int step : STEP) total += room(cell + step, depth - 1);
    board[cell] = '.';
    return total;
  }

  public Integer nextMove(String input) {
    String[] parts = input.split("#");
    board = parts[0].replace('1', '#').replace('0', '.').toCharArray();
    int head = draw(parts[1], parts[2], parts[3], 'a');
    draw(parts[4], parts[5], parts[6], 'b');
    System.out.println(new String(board));
    int best = 0;
    for (int d = 1; d < 4; d++) {
      if (room(head + STEP[d], 7) > room(head + STEP[best], 7)) best = d;
    }
    return best;
  }

  @Override
  public Integer get() {
    try (Scanner scanner = new Scanner(new File("input.txt"))) {
      return nextMove(scanner.next());
    } catch (FileNotFoundException error) {
      throw new RuntimeException(error);
    }
  }
}
