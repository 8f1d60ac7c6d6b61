format: 1

# Given names by decade of birth, as people are called in daily life. Each was in common use in the United States,
# shows the person's sex, and is not an everyday word.
cohort:
  - id: "1900"
    male: [Albert, Alonzo, Amos, Arthur, Booker, Carl, Charlie, Chester, Clarence, Clyde, Domingo, Edgar, Elmer, Emil,
           Ernest, Floyd, Fred, George, Grover, Harvey, Henry, Horace, Irving, Isaac, Jose, Julius, Leo, Luther, Manuel,
           Milton, Ned, Oscar, Otis, Pedro, Percy, Roscoe, Rufus, Silas, Virgil, Walt]
    female: [Ada, Agnes, Alma, Bertha, Bessie, Beulah, Blanche, Clara, Cora, Della, Dora, Edith, Edna, Effie, Elsie,
             Esther, Ethel, Eula, Florence, Gertie, Gladys, Hattie, Helen, Ida, Inez, Josefa, Juana, Lena, Lottie,
             Mabel, Mamie, Maria, Minnie, Nellie, Ora, Petra, Sadie, Thelma, Vesta, Zelma]

  - id: "1910"
    male: [Abe, Alvin, Anton, Archie, Bernard, Cecil, Claude, Cleveland, Delbert, Edwin, Elbert, Eldon, Emmett, Everett,
           Felix, Francisco, Gus, Harold, Herman, Howard, Irvin, Joe, Juan, Lester, Lloyd, Louis, Melvin, Morris,
           Nathaniel, Orville, Paul, Ralph, Ramon, Roosevelt, Stanley, Ted, Ulysses, Vernon, Wilbur, Woodrow]
    female: [Alberta, Alice, Anna, Beatrice, Bernice, Carmen, Catherine, Consuelo, Dorothy, Eleanor, Elva, Essie, Eula,
             Evelyn, Frances, Geneva, Gertrude, Goldie, Harriet, Irene, Irma, Josephine, Lillian, Louise, Lucille, Luz,
             Margaret, Mattie, Mildred, Nettie, Odessa, Pauline, Rosa, Ruth, Sophie, Stella, Thelma, Velma, Vera, Wilma]

  - id: "1920"
    male: [Al, Antonio, Arnold, Bernie, Calvin, Clifford, Curtis, Donald, Eddie, Eugene, Floyd, Gilbert, Gordon, Henry,
           Harold, Hiroshi, Howard, Irwin, Jim, Kenneth, Leon, Leonard, Leroy, Luis, Marvin, Maurice, Norman, Otis,
           Phil, Rafael, Raymond, Roy, Russell, Sal, Sylvester, Tony, Vince, Wallace, Walt, Wendell]
    female: [Arlene, Audrey, Bernice, Betty, Clara, Dolores, Doris, Dottie, Eileen, Elaine, Ernestine, Esperanza,
             Eunice, Florence, Geraldine, Gloria, Helen, Imogene, Jeanne, Juanita, Kathryn, Lois, Lorraine, Lupe, Marge,
             Marjorie, Maxine, Millie, Naomi, Norma, Ophelia, Phyllis, Rita, Rosalie, Shirley, Theresa, Verna, Virginia,
             Wanda, Yoshiko]

  - id: "1930"
    male: [Alfred, Arturo, Ben, Burt, Carl, Clarence, Dave, Donald, Duane, Ed, Ernie, Franklin, Fred, Gerald, Gordon,
           Hal, Harvey, Ike, Jerome, Jim, Joe, Keith, Larry, Leroy, Lyle, Manuel, Marvin, Neil, Otis, Paul, Ralph,
           Richard, Ron, Ruben, Stan, Thurman, Tom, Vernon, Walt, Wayne]
    female: [Alicia, Anita, Arlene, Barbara, Betty, Beverly, Carolyn, Connie, Delores, Donna, Earline, Elaine, Eva,
             Frances, Gloria, Greta, Helen, Irene, Janet, Joan, Joyce, Lois, Loretta, Marilyn, Marlene, Maxine, Nancy,
             Norma, Ofelia, Peggy, Phyllis, Ramona, Roberta, Shirley, Socorro, Sylvia, Thelma, Verna, Wanda, Yvonne]

  - id: "1940"
    male: [Alan, Alvin, Barry, Bruce, Carlos, Charles, Dennis, Doug, Dwight, Eddie, Ernesto, Fred, Gary, George, Harold,
           Howard, Isaac, Jerome, Jim, Kenny, Larry, Leon, Lonnie, Melvin, Nelson, Otis, Pete, Phil, Raul, Roger, Ron,
           Roy, Rudy, Steve, Ted, Tom, Tyrone, Vic, Walt, Wayne]
    female: [Alice, Barbara, Bonnie, Brenda, Carolyn, Charlotte, Claudia, Darlene, Diane, Donna, Elaine, Elena, Frances,
             Gladys, Gloria, Gwen, Irma, Janice, Joanne, Judy, Karen, Kathleen, Linda, Lorraine, Margarita, Marsha,
             Mary, Nancy, Olga, Paulette, Peggy, Rita, Rosemary, Sandra, Sharon, Suzanne, Teresa, Vivian, Wanda, Yvonne]

  - id: "1950"
    male: [Alan, Armando, Bruce, Calvin, Craig, Curtis, Dan, Darryl, Dennis, Doug, Eddie, Fernando, Gary, Greg, Hector,
           Howard, Ira, Jeff, Jerome, Keith, Kevin, Larry, Luis, Marty, Nate, Oscar, Paul, Phil, Reggie, Rick, Roberto,
           Roger, Russ, Scott, Steve, Tim, Tyrone, Vince, Wayne, Wendell]
    female: [Anita, Becky, Blanca, Brenda, Cathy, Cheryl, Cindy, Connie, Debbie, Denise, Diane, Donna, Ellen, Felicia,
             Gail, Glenda, Gwen, Irma, Janet, Joanne, Judy, Karen, Linda, Lourdes, Marcia, Maureen, Nancy, Olga, Pam,
             Paula, Peggy, Rhonda, Rosa, Sheila, Susan, Teresa, Valerie, Vicki, Wanda, Yolanda]

  - id: "1960"
    male: [Andre, Anthony, Barry, Brian, Carlos, Craig, Darnell, Darren, Dave, Doug, Dwayne, Eric, Felipe, Greg, Hector,
           Ivan, Jeff, Joe, Jorge, Keith, Kevin, Kurt, Lamont, Luis, Marcus, Neil, Oscar, Paul, Reggie, Rick, Rodney,
           Ruben, Scott, Steve, Tim, Todd, Tony, Tyrone, Vince, Wayne]
    female: [Angela, Annette, Beth, Brenda, Carla, Cindy, Colleen, Debbie, Denise, Donna, Elena, Felicia, Gina, Gwen,
             Heidi, Ivette, Jill, Julie, Karen, Kimberly, Laura, Lisa, Lori, Maria, Michelle, Monica, Nancy, Norma, Pam,
             Paula, Regina, Renee, Rhonda, Sonia, Tammy, Tina, Valerie, Wendy, Yolanda, Yvette]

  - id: "1970"
    male: [Aaron, Andre, Brad, Brian, Carlos, Cedric, Chad, Damon, Derek, Doug, Eric, Fernando, Greg, Hector, Ian,
           Jamal, Jason, Javier, Jeff, Jeremy, Keith, Kevin, Lamar, Marcus, Miguel, Nate, Omar, Patrick, Raul, Rodney,
           Ryan, Scott, Shane, Terrence, Todd, Tony, Travis, Tyrone, Vince, Wesley]
    female: [Aisha, Amy, Angie, Beth, Carrie, Christy, Claudia, Danielle, Denise, Ebony, Erica, Felicia, Gina, Heidi,
             Irene, Jennifer, Jill, Julie, Keisha, Kristin, Latonya, Leticia, Lisa, Marisol, Melissa, Michelle, Monique,
             Nicole, Olga, Patricia, Rachel, Renee, Stephanie, Tamika, Tara, Tina, Tonya, Veronica, Wendy, Yolanda]

  - id: "1980"
    male: [Adam, Andrew, Antoine, Ben, Brandon, Brett, Cody, Darius, Derek, Dustin, Eduardo, Eric, Fernando, Greg,
           Hector, Ian, Jamal, Jared, Jeremy, Jose, Justin, Kevin, Kyle, Luis, Marcus, Minh, Nathan, Omar, Patrick,
           Phil, Ricardo, Ryan, Sean, Seth, Terrell, Travis, Tyler, Vince, Wesley, Zach]
    female: [Adriana, Alicia, Amanda, Ashley, Beth, Brittany, Caitlin, Cassie, Danielle, Diana, Ebony, Erin, Felicia,
             Gina, Hannah, Jenna, Jessica, Katie, Kendra, Kristen, Latoya, Lauren, Lindsay, Maribel, Mayra, Megan,
             Monique, Natalie, Nicole, Priya, Rachel, Renee, Sarah, Sheena, Stephanie, Tamika, Tiffany, Vanessa,
             Whitney, Yesenia]

  - id: "1990"
    male: [Aaron, Alejandro, Austin, Brandon, Bryce, Cody, Colton, Connor, Dalton, Darius, DeShawn, Dylan, Eduardo,
           Ethan, Fernando, Garrett, Hector, Ian, Jake, Jalen, Juan, Justin, Kevin, Kyle, Luis, Malik, Marquis, Nathan,
           Omar, Patrick, Quentin, Ricardo, Ryan, Seth, Trevor, Tyler, Vincent, Wesley, Xavier, Zach]
    female: [Abby, Alejandra, Alyssa, Ashley, Bianca, Brianna, Brittany, Caitlin, Chelsea, Courtney, Danielle, Emily,
             Erica, Gabriela, Haley, Hannah, Imani, Jessica, Jocelyn, Karina, Kayla, Kelsey, Kiara, Lauren, Marissa,
             Megan, Monique, Natalie, Olivia, Paige, Priya, Rachel, Selena, Shanice, Shelby, Tiffany, Tori, Vanessa,
             Whitney, Yesenia]

  - id: "2000"
    male: [Aidan, Andres, Anthony, Brayden, Bryce, Caleb, Carlos, Connor, Darius, Diego, Dylan, Elijah, Ethan, Fernando,
           Gavin, Hector, Ian, Isaiah, Jacob, Jalen, Jamal, Kevin, Landon, Luke, Malik, Miguel, Nathan, Noah, Omar,
           Owen, Preston, Quentin, Rohan, Ryan, Seth, Trevor, Tyler, Wyatt, Xavier, Zach]
    female: [Aaliyah, Abby, Alondra, Alyssa, Ava, Brianna, Chloe, Daniela, Emily, Emma, Fatima, Giselle, Hailey, Hannah,
             Imani, Isabella, Jada, Jocelyn, Kaitlyn, Kayla, Kiara, Lauren, Leah, Maddie, Makayla, Maya, Mia, Natalie,
             Nevaeh, Olivia, Paige, Rachel, Sarah, Sophia, Tiana, Tori, Valeria, Vanessa, Yasmin, Zoe]

  - id: "2010"
    male: [Aiden, Amir, Arjun, Asher, Benjamin, Brayden, Caleb, Colton, Declan, Diego, Eli, Ethan, Finn, Gabriel,
           Grayson, Henry, Isaac, Isaiah, Jaxon, Josiah, Kayden, Levi, Liam, Lucas, Malachi, Mateo, Muhammad, Noah,
           Nolan, Oliver, Owen, Preston, Ryker, Santiago, Sebastian, Theo, Vincent, Wyatt, Xavier, Zane]
    female: [Aaliyah, Addie, Amelia, Ava, Bella, Brielle, Camila, Charlotte, Chloe, Delilah, Ellie, Emma, Evelyn,
             Fatima, Gianna, Hannah, Imani, Isla, Jada, Josie, Kaylee, Kinsley, Layla, Lucy, Lydia, Maya, Mia, Mila,
             Naomi, Nevaeh, Nora, Olivia, Penelope, Raelynn, Sadie, Sofia, Stella, Valentina, Ximena, Zoe]
